import { describe, expect, test } from 'vitest'
import { MatchScore } from '../../../src/main/arena/engine/match-score'
import { GAMES } from '../../../src/main/games'
import { Random } from '../../../src/main/platform/random'

/** Plays a match of made-up games. In a share `mirrored` of the deals, both bots make the same moves. */
function simulate(random, game, { edge, mirrored = 0, games = null, learners = undefined }) {
  const score = new MatchScore({ games, fairDeals: mirrored > 0, learners }, GAMES[game].arena)
  const winShare = 0.455 + edge / (1 - mirrored) / 2
  const winner = (share) => {
    const roll = random.fraction()
    return roll < share ? 0 : roll < 0.91 ? 1 : null
  }
  do {
    const isMirrored = random.fraction() < mirrored
    const first = winner(isMirrored ? 0.455 : winShare)
    score.add(first)
    score.add(isMirrored ? (first === null ? null : 1 - first) : winner(winShare))
  } while (!score.isComplete)
  return score.outcome()
}

function many(count, game, match) {
  const random = new Random(game, match.edge)
  const outcomes = Array.from({ length: count }, () => simulate(random, game, match))
  return (holds) => outcomes.filter(holds).length / count
}

describe.each([
  ['duel', 0, 2000],
  ['blackjack', 0.97, 1000],
  ['blackjack', 0.85, 300],
])('%s, with a share of %d of the deals played alike', (game, mirrored, count) => {
  const { levelMargin } = GAMES[game].arena

  test('equal bots are told apart at most 5 times in 100, and are otherwise level', () => {
    const share = many(count, game, { edge: 0, mirrored })
    expect(share(({ verdict }) => verdict !== 'too-close')).toBeLessThanOrEqual(0.05)
    expect(share(({ verdict, level }) => level === (verdict === 'too-close'))).toBe(1)
  })

  test.each([0.5, 1])('the interval misses an edge of %d margins at most 5 times in 100', (margins) => {
    const edge = margins * levelMargin
    const share = many(count, game, { edge, mirrored })
    expect(share((outcome) => outcome.edge.low > edge || outcome.edge.high < edge)).toBeLessThanOrEqual(0.05)
  })

  test('the edge that the fixed length was chosen for is found 99 times in 100', () => {
    const share = many(count, game, { edge: 1.25 * levelMargin, mirrored })
    expect(share(({ verdict }) => verdict === 'stronger')).toBeGreaterThanOrEqual(0.99)
  })
})

test.each([10, 100, 2000])('a fixed %d games with fair deals keep the 95 in 100 too', (games) => {
  const share = many(2000, 'blackjack', { edge: 0.01, mirrored: 0.85, games })
  expect(share(({ edge }) => edge.low > 0.01 || edge.high < 0.01)).toBeLessThanOrEqual(0.055)
})

test('a clear match ends at the fewest games, unless the bot that is behind learns', () => {
  const gamesWith = (learners) => simulate(new Random(1), 'duel', { edge: 0.6, learners }).games
  expect([undefined, [true, false], [false, true]].map(gamesWith)).toEqual([200, 200, 2000])
})
