import { describe, expect, test } from 'vitest'
import { expert } from '../../../src/main/blackjack/engine/bots/expert'
import { hard } from '../../../src/main/blackjack/engine/bots/hard'
import { medium } from '../../../src/main/blackjack/engine/bots/medium'
import { blackjack } from '../../../src/main/blackjack/engine/rules'
import { equilibrium } from '../../../src/main/blackjack/engine/solver/equilibrium'
import { bestReply, edge, meeting } from '../../../src/main/blackjack/engine/solver/exact'
import { handsWith, VALUES } from '../../../src/main/blackjack/engine/solver/hands'
import { bestMove, Reply } from '../../../src/main/blackjack/engine/solver/reply'
import { packTable, Table, TABLE_FILES, tableFor } from '../../../src/main/blackjack/engine/tables'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { playOut } from '../table/play-out'
import { errorsApart, THRESHOLD_TABLE } from './rounds'

function standingOn(points) {
  return (up) => {
    const { spots, firstSpot, points: totals } = handsWith(up)
    const plan = new Float64Array(spots)
    totals.forEach((total, hand) => plan.fill(Number(total < points), firstSpot[hand], firstSpot[hand + 1]))
    return plan
  }
}

const shipped = (sight) => tableFor(sight, readResource).strategy

/** The chances of hitting at the spots of every hand, for every pair of up cards. */
function everyHand(strategy) {
  return VALUES.flatMap((up) =>
    VALUES.flatMap((rivalUp) => {
      const { points, firstSpot } = handsWith(up)
      const plan = strategy(up, rivalUp)
      return Array.from(points, (total, hand) => ({
        total,
        hits: plan.subarray(firstSpot[hand], firstSpot[hand + 1]),
      }))
    }),
  )
}

describe('the exact calculation', () => {
  test.each(THRESHOLD_TABLE)('gives the known chances of %i against %i', (first, second, chances) => {
    const [{ win, draw, loss }] = meeting(standingOn(first), standingOn(second))
    expect([win, draw, loss].map((chance) => Number(chance.toFixed(6)))).toEqual(Object.values(chances))
  })

  test.each([
    [17, 'contest', '0.01787'],
    [17, 'table', '0.02553'],
    [15, 'contest', '0.05307'],
    [15, 'table', '0.05440'],
  ])('finds the known best reply to %i with the %s view', (points, sight, gain) => {
    expect(edge(bestReply(standingOn(points), sight)).toFixed(5)).toBe(gain)
  })
})

test.each(['table', 'contest'])('the solver nears an equilibrium of the %s view', (sight) => {
  const [nine, eight] = equilibrium(9, 8, sight, 60)
  function gainAgainst(up, rivalUp, rivalPlan) {
    const reply = new Reply({ hands: handsWith(up), rival: handsWith(rivalUp), rivalPlan }, sight, bestMove)
    return edge([reply.ofDeal(0), reply.ofDeal(1)])
  }
  expect(Math.abs(gainAgainst(9, 8, eight) + gainAgainst(8, 9, nine))).toBeLessThan(0.0002)
})

describe('the shipped tables', () => {
  test('Expert cannot be exploited, and pins the value of the game', () => {
    const [first, second] = bestReply(shipped('table'), 'table')
    expect(Math.abs(edge([first, second]))).toBeLessThan(0.00005)
    // The value lies between what Expert is sure of when first, and the most that can be won from it.
    expect(second.loss - second.win).toBeCloseTo(-0.0269, 3)
    expect(first.win - first.loss).toBeCloseTo(-0.0269, 3)
  })

  test('Hard cannot be exploited with the contest view', () => {
    expect(Math.abs(edge(bestReply(shipped('contest'), 'contest')))).toBeLessThan(0.00005)
  })

  test('Hard plays a hand one way, whatever else is on the table', () => {
    const varied = everyHand(shipped('contest')).filter(({ hits }) => hits.some((hit) => hit !== hits[0]))
    expect(varied.length).toBe(0)
  })

  test('Expert makes no blunder, even after moves that it would never make itself', () => {
    const random = new Random('wild')
    const bot = expert.create({ seat: 0, random, readResource })
    const blunders = []
    for (let round = 0; round < 100_000; round++) {
      let state = blackjack.start(blackjack.deal(random), round % 2)
      while (state.turn !== null) {
        const view = blackjack.view(state, state.turn)
        const { points } = view.totals[state.turn]
        const move = state.turn === 0 ? bot.move(view) : random.pick(['hit', 'stand'])
        if (state.turn === 0 && (move === 'hit' ? points === 21 : points <= 11)) blunders.push(view)
        state = blackjack.apply(state, move)
      }
    }
    expect(blunders).toEqual([])
  })

  test('are small, and hold their strategies as the solver would write them', () => {
    const files = Object.values(TABLE_FILES).map(readResource)
    expect(files[0].length + files[1].length).toBeLessThan(1_000_000)
    const { strategy } = new Table(files[0])
    const copy = new Table(packTable(strategy)).strategy
    for (const up of VALUES) {
      expect(strategy(up, 10).length).toBe(handsWith(up).spots)
      expect(Buffer.compare(Buffer.from(copy(up, 3).buffer), Buffer.from(strategy(up, 3).buffer))).toBe(0)
    }
  })

  test.each([
    ['Expert', 'Hard', [expert, hard], () => meeting(shipped('table'), shipped('contest'))],
    ['Medium', 'Expert', [medium, expert], () => meeting(standingOn(15), shipped('table'))],
  ])('%s against %s, played out, gives the exact figures', (_first, _second, bots, exact) => {
    const rounds = 400_000
    const shares = playOut(blackjack, bots, rounds, { alternate: false })
    expect(errorsApart(shares, exact()[0], rounds)).toBeLessThan(4)
  })
})
