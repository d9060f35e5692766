import fc from 'fast-check'
import { expect, test } from 'vitest'
import { edgeOf, matchOutcomeOf } from '../../../src/main/arena/engine/verdict'
import { GAMES } from '../../../src/main/games'
import { reversed } from '../../../src/shared/table/tally'

function verdict(wins, draws, losses) {
  const score = { wins, draws, losses }
  return matchOutcomeOf(score, edgeOf(score), [false, false], 0).verdict
}

/** The exact chance that a match's score passes `holds`. */
function chance(games, [win, draw, loss], holds) {
  const logFactorial = [0]
  for (let n = 1; n <= games; n++) logFactorial[n] = logFactorial[n - 1] + Math.log(n)
  const term = (count, share) => count * Math.log(share) - logFactorial[count]
  let sum = 0
  for (let wins = 0; wins <= games; wins++) {
    for (let losses = 0; wins + losses <= games; losses++) {
      const draws = games - wins - losses
      if (!holds({ wins, draws, losses })) continue
      sum += Math.exp(logFactorial[games] + term(wins, win) + term(draws, draw) + term(losses, loss))
    }
  }
  return sum
}

test('it takes six straight wins to be called stronger', () => {
  expect([verdict(5, 0, 0), verdict(6, 0, 0), verdict(0, 0, 6), verdict(0, 900, 0)]).toEqual([
    'too-close',
    'stronger',
    'weaker',
    'too-close',
  ])
})

test.each([
  [[0.455, 0.09, 0.455]],
  [[0.4995, 0.001, 0.4995]],
  [[0.1, 0.8, 0.1]],
  [[0.6, 0.06, 0.34]],
  [[0.935, 0.005, 0.06]],
])('the interval holds the true edge of %j at least 95 times in 100', (shares) => {
  const edge = shares[0] - shares[2]
  for (const games of [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 300]) {
    const missed = chance(games, shares, (score) => edgeOf(score).low > edge || edgeOf(score).high < edge)
    expect(missed, `${games} games`).toBeLessThanOrEqual(0.05)
  }
})

test('a long match has the textbook interval', () => {
  const { value, low, high } = edgeOf({ wins: 46_000, draws: 9_000, losses: 45_000 })
  expect(value).toBe(0.01)
  expect((high - low) / 2).toBeCloseTo(1.96 * Math.sqrt(0.9099 / 100_000), 4)
})

test.each([
  ['blackjack', 0.01],
  ['duel', 0.1],
])('the default number of games in %s shows an edge of %d, 99 times in 100', (game, edge) => {
  // With no draws the spread is at its widest. One match in a hundred falls 2.33 standard errors short.
  const games = GAMES[game].arena.defaultGames
  const wins = Math.floor((games * (1 + edge - 2.33 / Math.sqrt(games))) / 2)
  expect(verdict(wins, 0, games - wins)).toBe('stronger')
})

test('the interval holds the edge seen, and is the same from either side', () => {
  const count = fc.oneof(fc.nat(10), fc.nat(1e6))
  fc.assert(
    fc.property(fc.record({ wins: count, draws: count, losses: count }), (score) => {
      const { value, low, high } = edgeOf(score)
      return -1 <= low && low <= value && value <= high && high <= 1 && edgeOf(reversed(score)).high === -low
    }),
    { seed: 1 },
  )
})
