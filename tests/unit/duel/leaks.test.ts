import { describe, expect, test } from 'vitest'
import { easy } from '../../../src/main/duel/engine/bots/easy'
import { medium } from '../../../src/main/duel/engine/bots/medium'
import { advise } from '../../../src/main/duel/engine/coach'
import { findLeaks } from '../../../src/main/duel/engine/leaks'
import { review } from '../../../src/main/duel/engine/review'
import { duel } from '../../../src/main/duel/engine/rules'
import { readResource } from '../../../src/main/resources'
import { replay } from '../../../src/main/table/engine/rules'
import { recordedGames } from '../table/recorded-games'

/** Plays the card that the coach likes best, unless `instead` names another. */
function coached(instead = () => undefined) {
  const best = (view, seat) =>
    advise(view, seat, readResource).cards.reduce((a, b) => (b.share > a.share ? b : a)).card
  return { create: ({ seat }) => ({ move: (view) => instead(view, seat) ?? best(view, seat) }) }
}

const leaksOf = (bot, duels) => findLeaks(recordedGames(duel, [bot, medium], duels), readResource)

describe('the leaks of a duel bot', () => {
  test('strong play has none', () => {
    expect(leaksOf(coached(), 8)).toMatchObject({ games: 8, accuracy: 100, cost: 0, positions: [] })
  })

  test('a planted opening shows in its role and round alone, at its known cost', () => {
    const opensWithSix = (view, seat) => (view.rounds.length === 0 && view.attacker === seat ? 6 : undefined)
    const { roles, positions, cost } = leaksOf(coached(opensWithSix), 8)
    expect(positions).toMatchObject([{ round: 1, role: 'attack', lead: 0, card: 6, played: 4, met: 4 }])
    expect(positions[0].cost).toBeCloseTo(25.9, 1)
    expect(positions[0].strong.map(({ card }) => card).sort()).toEqual([0, 11])
    expect(cost).toBeCloseTo(25.9 / 2, 1)
    expect(roles.defence.overall).toBe(100)
    expect(roles.attack.rounds[0]).toBeLessThan(50)
    expect(roles.attack.rounds.slice(1).filter((value) => value !== null && value < 100)).toEqual([])
  })

  test('one duel has the accuracy and the cost of its review', () => {
    for (const game of recordedGames(duel, [medium, easy], 8)) {
      const { accuracy, totals } = review(replay(duel, game.transcript), game.seat, null, readResource)
      const leaks = findLeaks([game], readResource)
      expect(leaks.accuracy).toBe(accuracy.yours)
      expect(leaks.cost).toBeCloseTo(totals.yourCost, 9)
    }
  })

  test('the positions are ranked by all that they cost', () => {
    const totals = leaksOf(medium, 40).positions.map(({ cost, played }) => cost * played)
    expect(totals).toHaveLength(5)
    expect(totals).toEqual(totals.toSorted((a, b) => b - a))
  })

  test.each([0, 1, 2, 7])('duels that stop after %i moves give plain JSON', (moves) => {
    const games = recordedGames(duel, [medium, easy], 4)
    for (const { transcript } of games) transcript.moves.splice(moves)
    const leaks = findLeaks(games, readResource)
    expect(JSON.parse(JSON.stringify(leaks))).toEqual(leaks)
    expect(leaks.accuracy === null).toBe(moves < 2)
    expect(leaks.roles.attack.rounds.slice(3)).toEqual(Array(8).fill(null))
  })
})
