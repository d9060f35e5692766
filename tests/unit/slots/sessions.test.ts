import { describe, expect, it } from 'vitest'
import { Random } from '../../../src/main/platform/random'
import { findSpin } from '../../../src/main/slots/engine/jump'
import { recordSpin } from '../../../src/main/slots/engine/record'
import { BatchedSessions } from '../../../src/main/slots/engine/sessions/batched-sessions'
import { playBatch } from '../../../src/main/slots/engine/sessions/play'
import { sessionSpreads } from '../../../src/main/slots/engine/sessions/spreads'
import { Slot } from '../../../src/main/slots/engine/slot'
import { spinDetails } from '../../../src/main/slots/engine/spin-details'
import { sumBy } from '../../../src/shared/platform/collections'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { chanceError, PERCENTILES } from '../../../src/shared/slots/sessions'
import { EVENTFUL_MACHINE, machineWith } from './machines'

/** Only the middle column can pay: three jugs 1.6 bets, and three eyes 12. */
const SMALL_MACHINE = machineWith({
  outer: { MINI: 1 },
  middle: { JUG: 2, EYE: 1 },
  pays: { ...DEFAULT_MACHINE.pays, EYE: 12 },
})
const WINS = [
  [160, 8 / 27],
  [1200, 1 / 27],
  [0, 18 / 27],
]

/** Plays `ahead` batches at a time, and adds them last first, as threads might. */
function play(machine, plan, ahead = 1) {
  const slot = new Slot(machine, 100)
  const run = new BatchedSessions({ bet: 100, seed: 1, ...plan })
  while (!run.isDone) {
    const batches = Array.from({ length: ahead }, () => run.nextBatch())
    for (const batch of batches.reverse()) run.add(batch.index, playBatch(slot, batch))
  }
  return { ...run.progress(), ...sessionSpreads({ ...run.samples(), spins: plan.spins }) }
}

/** Every state that a session on the small machine can be in after so many spins, with its exact chance. */
function exactStates(bankroll, spins) {
  let states = [{ balance: bankroll, length: 0, dry: 0, longest: 0, chance: 1 }]
  for (let spin = 0; spin < spins; spin++) {
    const next = new Map()
    const add = ({ chance, ...state }) => {
      const key = JSON.stringify(state)
      next.set(key, { ...state, chance: chance + (next.get(key)?.chance ?? 0) })
    }
    for (const state of states) {
      if (state.balance < 100) add(state)
      for (const [win, chance] of state.balance < 100 ? [] : WINS) {
        const dry = win > 0 ? 0 : state.dry + 1
        const [balance, longest] = [state.balance - 100 + win, Math.max(dry, state.longest)]
        add({ balance, length: state.length + 1, dry, longest, chance: state.chance * chance })
      }
    }
    states = [...next.values()]
  }
  return states
}

const chanceThat = (states, holds) => sumBy(states.filter(holds), ({ chance }) => chance)

/** The value is the exact percentile, but for four standard errors of sampling. */
function expectPercentile(value, share, states, key, sessions) {
  const slack = 4 * chanceError(share, sessions)
  expect(chanceThat(states, (state) => state[key] <= value)).toBeGreaterThan(share - slack)
  expect(chanceThat(states, (state) => state[key] < value)).toBeLessThan(share + slack)
}

describe('sessions', () => {
  it.each([
    { bankroll: 800, spins: 24 },
    { bankroll: 340, spins: 3 },
  ])('agree with an exact calculation: %j', ({ bankroll, spins }) => {
    const sessions = 200_000
    const result = play(SMALL_MACHINE, { bankroll, spins, sessions })
    const states = exactStates(bankroll, spins)
    for (const [sampled, exact] of [
      [result.bustChance, chanceThat(states, ({ balance }) => balance < 100)],
      [result.aheadChance, chanceThat(states, ({ balance }) => balance > bankroll)],
    ]) {
      expect(Math.abs(sampled - exact)).toBeLessThan(4 * chanceError(exact, sessions))
    }
    const midway = result.fan.find((point) => point.spins >= spins / 2)
    const statesMidway = exactStates(bankroll, midway.spins)
    for (const key of PERCENTILES) {
      const share = Number(key.slice(1)) / 100
      expectPercentile(result.length[key], share, states, 'length', sessions)
      expectPercentile(result.dryRun[key], share, states, 'longest', sessions)
      expectPercentile(result.endBalance[key], share, states, 'balance', sessions)
      expectPercentile(midway[key], share, statesMidway, 'balance', 10_000)
    }
    expectPercentile(result.endRanges[0.95].high, 0.975, states, 'balance', sessions)
    expectPercentile(result.endRanges[0.99].high, 0.995, states, 'balance', sessions)
  })

  it('are the same however many batches are under way at once', () => {
    const plan = { bankroll: 3000, spins: 60, sessions: 14_001 }
    expect(play(DEFAULT_MACHINE, plan, 3)).toEqual(play(DEFAULT_MACHINE, plan))
  })

  it('are bust from the start if the bankroll is below the bet', () => {
    expect(play(SMALL_MACHINE, { bankroll: 99, spins: 10, sessions: 25_000 })).toMatchObject({
      bustChance: 1,
      aheadChance: 0,
      spinsPlayed: 0,
      endBalance: { p5: 99, p95: 99 },
    })
  })

  it('are neither bust nor ahead if they end with the one bet that they began with', () => {
    const machine = machineWith({ outer: { MINI: 1 }, pays: { ...DEFAULT_MACHINE.pays, EYE: 1 } })
    expect(play(machine, { bankroll: 100, spins: 7, sessions: 1 })).toMatchObject({
      bustChance: 0,
      aheadChance: 0,
      length: { p50: 7 },
      dryRun: { p50: 0 },
    })
  })
})

it.each([
  ['feature', DEFAULT_MACHINE, () => true],
  ['grand', EVENTFUL_MACHINE, ({ prizes }) => prizes.includes('GRAND')],
  [
    'grand',
    machineWith({ outer: { GRAND: 1, JUG: 9, BONUS: 1 }, chestChance: 0.1 }),
    ({ prizes }) => prizes.includes('GRAND'),
  ],
])('a jump to the next %s finds the first such spin of its stream: %#', (target, machine, reaches) => {
  const slot = new Slot(machine, 100)
  for (let seed = 0; seed < 10; seed++) {
    const random = new Random(seed, 'jump')
    for (let skipped = 0; ; skipped++) {
      const record = recordSpin(slot, random)
      const { holdAndWin } = spinDetails(record)
      if (!holdAndWin || !reaches(holdAndWin)) continue
      expect(findSpin(slot, target, seed)).toEqual({ skipped, record })
      break
    }
  }
})
