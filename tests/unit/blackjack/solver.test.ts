import { describe, expect, test } from 'vitest'
import { expert } from '../../../src/main/blackjack/engine/bots/expert'
import { hard } from '../../../src/main/blackjack/engine/bots/hard'
import { medium } from '../../../src/main/blackjack/engine/bots/medium'
import { blackjack } from '../../../src/main/blackjack/engine/rules'
import { equilibrium } from '../../../src/main/blackjack/engine/solver/equilibrium'
import { bestMove, Evaluation } from '../../../src/main/blackjack/engine/solver/evaluation'
import { bestResponse, edge, headToHead } from '../../../src/main/blackjack/engine/solver/exact'
import { handsWith, VALUES } from '../../../src/main/blackjack/engine/solver/hands'
import {
  loadStrategy,
  packStrategy,
  StoredStrategy,
  STRATEGY_FILES,
} from '../../../src/main/blackjack/engine/stored-strategy'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { playOut } from '../table/play-out'
import { standardErrorsApart, THRESHOLD_CHANCES } from './rounds'

function thresholdStrategy(points) {
  return (up) => {
    const { infoSetCount, firstInfoSet, points: totals } = handsWith(up)
    const policy = new Float64Array(infoSetCount)
    totals.forEach((total, hand) =>
      policy.fill(Number(total < points), firstInfoSet[hand], firstInfoSet[hand + 1]),
    )
    return policy
  }
}

const shipped = (viewKind) => loadStrategy(viewKind, readResource).strategy

/** The chances of hitting at the information sets of every hand, for every pair of up cards. */
function everyHand(strategy) {
  return VALUES.flatMap((up) =>
    VALUES.flatMap((opponentUp) => {
      const { points, firstInfoSet } = handsWith(up)
      const policy = strategy(up, opponentUp)
      return Array.from(points, (total, hand) => ({
        total,
        hits: policy.subarray(firstInfoSet[hand], firstInfoSet[hand + 1]),
      }))
    }),
  )
}

describe('the exact calculation', () => {
  test.each(THRESHOLD_CHANCES)('gives the known chances of %i against %i', (first, second, chances) => {
    const [{ wins, draws, losses }] = headToHead(thresholdStrategy(first), thresholdStrategy(second))
    expect([wins, draws, losses].map((chance) => Number(chance.toFixed(6)))).toEqual(Object.values(chances))
  })

  test.each([
    [17, 'contest', '0.01787'],
    [17, 'table', '0.02553'],
    [15, 'contest', '0.05307'],
    [15, 'table', '0.05440'],
  ])('finds the known best response to %i with the %s view', (points, viewKind, gain) => {
    expect(edge(bestResponse(thresholdStrategy(points), viewKind)).toFixed(5)).toBe(gain)
  })
})

test.each(['table', 'contest'])('the solver nears an equilibrium of the %s view', (viewKind) => {
  const [nine, eight] = equilibrium(9, 8, viewKind, 60)
  function gainAgainst(up, opponentUp, opponentPolicy) {
    const evaluation = new Evaluation(
      { hands: handsWith(up), opponent: handsWith(opponentUp), opponentPolicy },
      viewKind,
      bestMove,
    )
    return edge([evaluation.ofDeal(0), evaluation.ofDeal(1)])
  }
  expect(Math.abs(gainAgainst(9, 8, eight) + gainAgainst(8, 9, nine))).toBeLessThan(0.0002)
})

describe('the shipped strategy files', () => {
  test('Expert cannot be exploited, and bounds the value of the game', () => {
    const [first, second] = bestResponse(shipped('table'), 'table')
    expect(Math.abs(edge([first, second]))).toBeLessThan(0.00005)
    // The value lies between what Expert is sure of when first, and the most that can be won from it.
    expect(second.losses - second.wins).toBeCloseTo(-0.0269, 3)
    expect(first.wins - first.losses).toBeCloseTo(-0.0269, 3)
  })

  test('Hard cannot be exploited with the contest view', () => {
    expect(Math.abs(edge(bestResponse(shipped('contest'), 'contest')))).toBeLessThan(0.00005)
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
    const files = Object.values(STRATEGY_FILES).map(readResource)
    expect(files[0].length + files[1].length).toBeLessThan(1_000_000)
    const { strategy } = new StoredStrategy(files[0])
    const copy = new StoredStrategy(packStrategy(strategy)).strategy
    for (const up of VALUES) {
      expect(strategy(up, 10).length).toBe(handsWith(up).infoSetCount)
      expect(Buffer.compare(Buffer.from(copy(up, 3).buffer), Buffer.from(strategy(up, 3).buffer))).toBe(0)
    }
  })

  test.each([
    ['Expert', 'Hard', [expert, hard], () => headToHead(shipped('table'), shipped('contest'))],
    ['Medium', 'Expert', [medium, expert], () => headToHead(thresholdStrategy(15), shipped('table'))],
  ])('%s against %s, played out, gives the exact figures', (_first, _second, bots, exact) => {
    const rounds = 400_000
    const shares = playOut(blackjack, bots, rounds, { alternate: false })
    expect(standardErrorsApart(shares, exact()[0], rounds)).toBeLessThan(4)
  })
})
