import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { easy } from '../../../src/main/blackjack/engine/bots/easy'
import { hard } from '../../../src/main/blackjack/engine/bots/hard'
import { thresholdBot } from '../../../src/main/blackjack/engine/bots/threshold'
import { findLeaks } from '../../../src/main/blackjack/engine/leaks'
import { blackjack } from '../../../src/main/blackjack/engine/rules'
import { valueOf } from '../../../src/main/blackjack/engine/total'
import { readResource } from '../../../src/main/resources'
import { UP_CARDS } from '../../../src/shared/blackjack/leaks'
import { sumBy } from '../../../src/shared/platform/collections'
import { recordedGames } from '../table/recorded-games'

const standsOn = (points) => ({ create: thresholdBot(points) })

function leaksOf(bot, opponent = easy, rounds = 50_000) {
  return findLeaks(recordedGames(blackjack, [bot, opponent], rounds), readResource)
}

/** Hard, but for the hands on which it is told to stand. */
function hardThatStands(when) {
  return {
    create(inputs) {
      const { seat } = inputs
      const bot = hard.create(inputs)
      const stands = (view) => when(view.totals[seat], valueOf(view.hands[1 - seat][0]))
      return { move: (view) => (stands(view) ? 'stand' : bot.move(view)) }
    },
  }
}

function cellOf({ chart }, points, soft, upCard) {
  return chart.find((row) => row.points === points && row.soft === soft).cells[UP_CARDS.indexOf(upCard)]
}

describe('the leaks of a blackjack bot', () => {
  test.each([
    [12, 0.1209],
    [15, 0.0374],
    [17, 0.0108],
  ])('standing on %i costs its exact edge against Hard, %f', (points, edge) => {
    const { cost, habits } = leaksOf(standsOn(points))
    expect(Math.abs(cost - edge)).toBeLessThan(0.0001)
    expect(sumBy(habits, (habit) => habit.cost)).toBeCloseTo(cost, 3)
    expect(habits).toEqual(habits.toSorted((a, b) => b.cost - a.cost))
  })

  test('an opponent who busts early and often does not change the price', () => {
    expect(leaksOf(standsOn(17), standsOn(21)).cost).toBeCloseTo(0.0108, 4)
  })

  test.each([500, 5_000, 50_000])('Hard has none in %i rounds', (rounds) => {
    const { cost, habits } = leaksOf(hard, easy, rounds)
    expect(habits).toEqual([])
    expect(cost).toBeLessThan(0.00005)
  })

  test('one planted habit is found, with its up cards', () => {
    const leaks = leaksOf(hardThatStands(({ points, soft }, up) => soft && points === 13 && up >= 9))
    expect(leaks.habits).toMatchObject([
      { points: 13, soft: true, move: 'stand', upCards: [9, 10], share: 1, hardShare: 0 },
    ])
    expect(cellOf(leaks, 13, true, 10)).toMatchObject({ hitShare: 0, hardHitShare: 1 })
    expect(cellOf(leaks, 13, true, 8)).toMatchObject({ hitShare: 1, cost: 0 })
  })

  test('a cell that was never met has no choice and no cost', () => {
    // A two and a three against a king, and a fault before the opponent's move.
    const transcript = { deal: [1, 12, 2, 11], first: 0, moves: ['stand'] }
    const leaks = findLeaks([{ transcript, seat: 0 }], readResource)
    const met = leaks.chart.flatMap(({ cells }) => cells).filter(({ hitShare }) => hitShare !== null)
    expect(met).toEqual([cellOf(leaks, 5, false, 10)])
    expect(leaks.habits).toMatchObject([{ points: 5, move: 'stand', upCards: [10], cost: leaks.cost }])
    expect(findLeaks([{ transcript, seat: 1 }], readResource)).toMatchObject({ games: 1, cost: 0 })
  })

  test('a gap in the sample does not split a habit', () => {
    // A two and a three, against each up card from a two to a ten but for the four and the nine.
    const games = [2, 3, 5, 6, 7, 8, 10].map((up) => ({
      transcript: { deal: [1, 12 + up, 2, 11], first: 0, moves: [up <= 8 ? 'stand' : 'hit'] },
      seat: 0,
    }))
    expect(findLeaks(games, readResource).habits[0].upCards).toEqual([2, 3, 4, 5, 6, 7, 8])
  })

  test('any rounds, even cut short, give plain JSON with no negative cost', () => {
    const sample = fc.tuple(fc.integer({ min: 4, max: 22 }), fc.nat(40), fc.nat(6), fc.nat())
    fc.assert(
      fc.property(sample, ([points, rounds, moves, seed]) => {
        const games = recordedGames(blackjack, [standsOn(points), hard], rounds, seed)
        for (const { transcript } of games) transcript.moves.splice(moves)
        const leaks = findLeaks(games, readResource)
        expect(JSON.parse(JSON.stringify(leaks))).toEqual(leaks)
        expect(leaks.chart.flatMap(({ cells }) => cells).filter(({ cost }) => cost < 0)).toEqual([])
      }),
      { seed: 1, numRuns: 20 },
    )
  })
})
