import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Random } from '../../../src/main/platform/random'
import { balance } from '../../../src/main/slots/engine/balance'
import { exactOdds } from '../../../src/main/slots/engine/odds'
import { Slot } from '../../../src/main/slots/engine/slot'
import { sum } from '../../../src/shared/platform/collections'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { LINES, PRIZES } from '../../../src/shared/slots/faces'
import { rtpRange } from '../../../src/shared/slots/odds'
import { TRIGGERS } from '../../../src/shared/slots/spin'
import reference from '../../fixtures/slots/machine-odds.json'
import { anyMachine, EVENTFUL_MACHINE, machineWith, sampleSpins } from './machines'

/** The mean of the samples is within 4.5 standard errors of `exact`. */
function expectMean(samples, exact) {
  const mean = sum(samples) / samples.length
  const error = Math.sqrt(sum(samples.map((sample) => (sample - mean) ** 2))) / samples.length
  expect(Math.abs(mean - exact)).toBeLessThanOrEqual(4.5 * error + 1e-9 * (1 + exact))
}

/** The odds of a machine whose respins land nothing, by going through every grid that it can land. */
function enumerate({ base, pays, prizes, bets: [{ chestChance }] }) {
  let grids = [{ faces: [], chance: 1 }]
  for (let cell = 0; cell < 9; cell++) {
    const weights = cell % 3 === 1 ? base.middle : base.outer
    const all = sum(Object.values(weights))
    grids = grids.flatMap(({ faces, chance }) =>
      Object.keys(weights).map((face) => ({
        faces: [...faces, face],
        chance: (chance * weights[face]) / all,
      })),
    )
  }
  const sums = { rtp: 0, square: 0, hitRate: 0, mini: 0 }
  for (const { faces, chance } of grids) {
    const pay = (line) => {
      const [first = 'WILD', ...others] = line.map((cell) => faces[cell]).filter((face) => face !== 'WILD')
      return others.every((face) => face === first) ? (pays[first] ?? 0) : 0
    }
    const lines = sum(LINES.map(pay))
    const [ras, coins, minis] = ['RA', 'BONUS', 'MINI'].map(
      (kind) => faces.filter((face) => face === kind).length,
    )
    const start = ras && coins ? (coins > 1 ? 1 : 5 / (8 - ras)) : Math.min(1, (ras + coins) * chestChance)
    const feature = Math.max(ras, 1) * (Math.max(coins, 2) + minis * prizes.MINI)
    sums.rtp += chance * (lines + start * feature)
    sums.square += chance * (start * (lines + feature) ** 2 + (1 - start) * lines ** 2)
    sums.hitRate += chance * (lines > 0 ? 1 : start)
    sums.mini += minis > 0 ? chance * start : 0
  }
  return { ...sums, sd: Math.sqrt(sums.square - sums.rtp ** 2) }
}

describe('exact odds', () => {
  it('equal the reference figures', () => {
    const odds = exactOdds(DEFAULT_MACHINE)
    expect(odds.map(({ bet }) => bet / 100)).toEqual(reference.map(({ bet }) => bet))
    reference.forEach((figures, index) => {
      for (const key of ['rtp', 'lineRtp', 'featureRtp', 'hitRate', 'featureChance']) {
        expect(odds[index][key]).toBeCloseTo(figures[key], 9)
      }
    })
  })

  it.each([
    { outer: { JUG: 4, WILD: 2, BONUS: 1 }, middle: { JUG: 1, EYE: 2, WILD: 3, MINI: 1, RA: 2 } },
    { outer: { EYE: 3, WILD: 2, MINI: 1, BONUS: 2 }, middle: { JUG: 3, WILD: 1, RA: 1 } },
    {
      outer: { JUG: 1, EYE: 1, WILD: 1 },
      middle: { WILD: 1, RA: 1 },
      pays: { ...EVENTFUL_MACHINE.pays, WILD: 0 },
    },
  ])('equal a count of every grid, standard deviation included: %#', (parts) => {
    const machine = machineWith({ ...parts, chestChance: 0.35 })
    const [[odds], counted] = [exactOdds(machine), enumerate(machine)]
    for (const key of ['rtp', 'hitRate', 'sd']) expect(odds[key]).toBeCloseTo(counted[key], 9)
    expect(odds.prizes.MINI.chance).toBeCloseTo(counted.mini, 9)
  })

  it('agree with simulation on random machines, and their parts add up', () => {
    const agrees = (machine) => {
      const [odds] = exactOdds(machine)
      const [slot, random] = [new Slot(machine, odds.bet), new Random(1)]
      const wins = Float64Array.from({ length: 100_000 }, () => slot.spin(random) / odds.bet)
      expect(Math.abs(sum(wins) / wins.length - odds.rtp)).toBeLessThan(4.5 * (odds.sd / 316) + 1e-6)
      expectMean(wins.map(Math.sign), odds.hitRate)
      expectMean(
        wins.map((win) => (win - odds.rtp) ** 2),
        odds.sd ** 2,
      )
      const rtps = (shares) => sum(Object.values(shares).map(({ rtp }) => rtp))
      expect(sum(Object.values(odds.symbolRtp))).toBeCloseTo(odds.lineRtp, 9)
      expect(odds.coinRtp + rtps(odds.prizes)).toBeCloseTo(odds.featureRtp, 8)
      expect(rtps(odds.triggers)).toBeCloseTo(odds.featureRtp, 8)
    }
    fc.assert(fc.property(anyMachine, agrees), { seed: 1, numRuns: 30, endOnFailure: true })
  })

  it('agree with recorded spins on each symbol, prize and trigger', () => {
    const [[odds], spins] = [exactOdds(EVENTFUL_MACHINE), sampleSpins(EVENTFUL_MACHINE, 12_000)]
    const check = (measure, exact) => expectMean(spins.map(measure).map(Number), exact)
    check(({ holdAndWin }) => holdAndWin !== null, odds.featureChance)
    const features = spins.flatMap(({ holdAndWin }) => holdAndWin ?? [])
    expectMean(
      features.map(({ steps }) => steps.length - 1),
      odds.featureRespins,
    )
    expectMean(
      features.map(({ win }) => win / 100),
      odds.featureWin,
    )
    for (const [symbol, rtp] of Object.entries(odds.symbolRtp)) {
      check(({ lines }) => sum(lines.map((line) => (line.symbol === symbol ? line.win / 100 : 0))), rtp)
    }
    for (const prize of PRIZES) {
      const paid = ({ collectibles, ras }) =>
        sum(collectibles.map(({ face, value }) => (face === prize ? (ras.length * value) / 100 : 0)))
      check(({ holdAndWin }) => holdAndWin?.prizes.includes(prize) ?? false, odds.prizes[prize].chance)
      check(({ holdAndWin }) => sum(holdAndWin?.steps.map(paid) ?? []), odds.prizes[prize].rtp)
    }
    for (const trigger of TRIGGERS) {
      const { chance, rtp } = odds.triggers[trigger]
      check(({ holdAndWin }) => holdAndWin?.trigger === trigger, chance)
      check(({ holdAndWin }) => (holdAndWin?.trigger === trigger ? holdAndWin.win / 100 : 0), rtp)
    }
  })

  it.each([
    ['never wins', { outer: { MINI: 1 }, middle: { MINI: 1 } }, 0],
    ['lands only WILD', { outer: { WILD: 1 }, middle: { WILD: 1 } }, 80],
    ['lands only bonuses', { outer: { BONUS: 1 }, middle: { RA: 1 }, respinOuter: { BONUS: 1 } }, 72],
    ['gets coins only from the chest', { middle: { RA: 1 }, chestChance: 1 }, 3.2 + 6],
    ['always respins Ra', { outer: { BONUS: 1 }, respinMiddle: { RA: 1 }, chestChance: 1 }, 2 + 6],
  ])('hold for a machine that %s', (_, parts, win) => {
    const machine = machineWith(parts)
    const [odds] = exactOdds(machine)
    expect(sampleSpins(machine, 1)[0].win / 100).toBeCloseTo(win, 9)
    expect(odds.rtp).toBeCloseTo(win, 9)
    expect(odds.sd).toBeCloseTo(0, 5)
    expect(odds.hitRate).toBe(Math.sign(win))
    expect(odds.prizes.GRAND).toEqual({ chance: 0, rtp: 0 })
  })
})

describe('rtpRange', () => {
  it('narrows with the root of the spins, and stays above 0', () => {
    const odds = { rtp: 0.96, sd: 3 }
    expect(rtpRange(odds, 1e6)).toEqual({ low: expect.closeTo(0.95412, 5), high: expect.closeTo(0.96588, 5) })
    expect(rtpRange(odds, 1, 0.99)).toEqual({ low: 0, high: expect.closeTo(8.6875, 4) })
  })
})

describe('balance', () => {
  const withChance = (machine, chestChance) => ({
    ...machine,
    bets: machine.bets.map(({ bet }) => ({ bet, chestChance })),
  })

  it('finds the default chances again', () => {
    const { machine } = balance(withChance(DEFAULT_MACHINE, 0.5), 0.96)
    expect(machine).toEqual({
      ...DEFAULT_MACHINE,
      bets: DEFAULT_MACHINE.bets.map(({ bet, chestChance }) => ({
        bet,
        chestChance: expect.closeTo(chestChance, 6),
      })),
    })
  })

  it('reaches any RTP that some chance gives', () => {
    const reaches = (machine) => {
      const [{ rtp }] = exactOdds(machine)
      const [found] = exactOdds(balance(withChance(machine, 0), rtp).machine)
      expect(Math.abs(found.rtp - rtp)).toBeLessThanOrEqual(1e-9 * rtp)
    }
    fc.assert(fc.property(anyMachine, reaches), { seed: 2, numRuns: 30 })
  })

  it('says which bets cannot reach the target, and what they can reach', () => {
    const [shut, open] = [0, 1].map((chance) => exactOdds(withChance(DEFAULT_MACHINE, chance)))
    const range = (index) => ({ least: shut[index].rtp, most: open[index].rtp })
    expect(balance(DEFAULT_MACHINE, 0.85).imbalances).toEqual([
      { bet: 30, reason: 'pays-too-much', ...range(0) },
    ])
    expect(balance(DEFAULT_MACHINE, 2).imbalances).toEqual([
      { bet: 500, reason: 'pays-too-little', ...range(5) },
    ])
  })

  it('says when the chest can never open', () => {
    expect(balance(machineWith(), 0.96).imbalances).toMatchObject([
      { reason: 'no-chest', least: 5.2, most: 5.2 },
    ])
    expect(balance(machineWith(), 5.2).ok).toBe(true)
  })
})
