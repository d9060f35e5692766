import { describe, expect, it } from 'vitest'
import { Random } from '../../../src/main/platform/random'
import { AliasSampler } from '../../../src/main/slots/engine/alias-sampler'
import { recordSpin } from '../../../src/main/slots/engine/record'
import { lineSymbol } from '../../../src/main/slots/engine/rules'
import { Slot } from '../../../src/main/slots/engine/slot'
import { spinDetails } from '../../../src/main/slots/engine/spin-details'
import { sum } from '../../../src/shared/platform/collections'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { CELLS, isPrize } from '../../../src/shared/slots/faces'
import { spinRecordSchema } from '../../../src/shared/slots/spin-schema'
import { EVENTFUL_MACHINE, machineWith, sampleSpins } from './machines'

const SPINS = sampleSpins(EVENTFUL_MACHINE, 20_000)
const FEATURES = SPINS.filter((spin) => spin.holdAndWin)
const count = (grid, face) => grid.filter((cell) => cell.face === face).length
const faces = (spin) => spin.placements.map(({ bonus }) => bonus.face)

/** The sampled spins that landed such numbers of Ra and coins. */
function landed(test) {
  const spins = SPINS.filter(({ grid }) => test(count(grid, 'RA'), count(grid, 'BONUS')))
  expect(spins.length).toBeGreaterThan(100)
  return spins
}

function expectShare(items, test, chance) {
  const margin = 4 * Math.sqrt((chance * (1 - chance)) / items.length)
  expect(Math.abs(items.filter(test).length / items.length - chance)).toBeLessThanOrEqual(margin)
}

describe('lines', () => {
  it.each([
    ['JUG JUG JUG', 'JUG'],
    ['WILD EYE WILD', 'EYE'],
    ['WILD WILD WILD', 'WILD'],
    ['JUG WILD EYE', null],
    ['WILD WILD BONUS', null],
    ['WILD RA WILD', null],
    ['MINI WILD MINI', null],
    ['MINI MINI MINI', null],
    ['BONUS BONUS BONUS', null],
  ])('%s pays as %s', (line, symbol) => {
    expect(lineSymbol(...line.split(' '))).toBe(symbol)
  })

  it('pays all eight, and three WILDs once each', () => {
    const [spin] = sampleSpins(machineWith({ outer: { WILD: 1 }, middle: { WILD: 1 } }), 1)
    expect(spin.lines.map(({ cells }) => cells.join('')).join(' ')).toBe('012 345 678 036 147 258 048 642')
    expect(spin.win).toBe(8 * 1000)
  })

  it('does not list a line that pays nothing', () => {
    const [spin] = sampleSpins(machineWith({ pays: { ...DEFAULT_MACHINE.pays, JUG: 0 } }), 1)
    expect(spin.lines).toEqual([{ line: 4, cells: [1, 4, 7], symbol: 'EYE', win: 200 }])
  })

  it('pays on the grid as it landed, even where a bonus is then placed', () => {
    const [spin] = sampleSpins(machineWith({ middle: { RA: 1 }, chestChance: 1 }), 1)
    expect(spin).toMatchObject({ lineWin: 2 * 160, win: 2 * 160 + 3 * 200 })
  })
})

describe('the bonus table', () => {
  it('does nothing without a bonus', () => {
    for (const spin of landed((ras, coins) => ras + coins === 0)) {
      expect([spin.chest, spin.placements, spin.holdAndWin]).toEqual([false, [], null])
    }
  })

  it('starts Hold & Win on a Ra and two or more coins', () => {
    for (const spin of landed((ras, coins) => ras > 0 && coins > 1)) {
      expect([spin.chest, spin.placements, spin.holdAndWin.trigger]).toEqual([false, [], 'landed'])
    }
  })

  it('places one more bonus on a Ra and one coin: a coin starts Hold & Win, and a Ra ends the spin', () => {
    for (const spin of landed((ras, coins) => ras > 0 && coins === 1)) {
      const inMiddle = spin.placements[0].cell % 3 === 1
      expect([spin.chest, faces(spin), spin.holdAndWin?.trigger]).toEqual(
        inMiddle ? [false, ['RA'], undefined] : [false, ['BONUS'], 'extra'],
      )
    }
  })

  it('draws the cell of the extra bonus evenly', () => {
    const spins = landed((ras, coins) => ras === 1 && coins === 1)
    const free = (spin) => CELLS.filter((cell) => !['RA', 'BONUS'].includes(spin.grid[cell].face))
    for (let nth = 0; nth < 7; nth++) {
      expectShare(spins, (spin) => spin.placements[0].cell === free(spin)[nth], 1 / 7)
    }
  })

  it.each([
    [0, 1, 0.3, ['RA', 'BONUS']],
    [0, 2, 0.6, ['RA']],
    [0, 4, 1, ['RA']],
    [1, 0, 0.3, ['BONUS', 'BONUS']],
    [2, 0, 0.6, ['BONUS', 'BONUS']],
  ])('opens the chest on %i Ra and %i coins with chance %f, and adds %j', (ras, coins, chance, added) => {
    const spins = landed((...counts) => counts[0] === ras && counts[1] === coins)
    expectShare(spins, (spin) => spin.chest, chance)
    for (const spin of spins) {
      expect([faces(spin), spin.holdAndWin?.trigger]).toEqual(spin.chest ? [added, 'chest'] : [[], undefined])
    }
  })

  it('places each bonus in its own column, on a cell that holds none', () => {
    for (const { placements } of SPINS.filter((spin) => spin.placements.length > 0)) {
      expect(new Set(placements.map(({ cell }) => cell)).size).toBe(placements.length)
      for (const { cell, bonus, covered } of placements) {
        expect(bonus.face).toBe(cell % 3 === 1 ? 'RA' : 'BONUS')
        expect(covered.face).not.toBe(bonus.face)
      }
    }
  })

  it('still counts a covered prize', () => {
    const [{ holdAndWin }] = sampleSpins(
      machineWith({ outer: { MINI: 1 }, middle: { RA: 1 }, chestChance: 1 }),
      1,
    )
    expect(holdAndWin.steps[0].collectibles.filter(({ covered }) => covered)).toHaveLength(2)
    expect(holdAndWin).toMatchObject({ prizes: Array(6).fill('MINI'), win: 3 * (6 * 750 + 2 * 100) })
  })

  it('pays no prize outside Hold & Win', () => {
    expect(sampleSpins(machineWith({ outer: { GRAND: 1 }, middle: { MINI: 1 } }), 1)[0].win).toBe(0)
  })

  it('has the feature at stake only when a coin on the last reel would start it', () => {
    const atStake = (grid) => {
      const record = { bet: 100, win: 0, lines: [], chest: false, placed: [], respins: [], prizes: {} }
      const cells = [...grid.replaceAll(' ', '')].map((letter) => ({ c: 30, R: 'RA', '.': 'JUG' })[letter])
      return spinDetails({ ...record, grid: cells }).featureAtStake
    }
    expect(['cR. ... ...', '... .Rc c..'].map(atStake)).toEqual([true, true])
    expect(['.Rc ... ...', 'c.c ... ...', 'cR. c.. ...'].map(atStake)).toEqual([false, false, false])
  })
})

describe('Hold & Win', () => {
  const starter = { outer: { BONUS: 1 }, middle: { RA: 1 } }
  const summary = ({ holdAndWin }) => holdAndWin.steps.map((step) => [step.respinsLeft, step.total])
  const respins = FEATURES.slice(0, 2000).flatMap(({ holdAndWin: { steps } }) =>
    steps.slice(1).map((after, index) => ({ before: steps[index], after })),
  )

  it('starts with every Ra collecting the whole grid', () => {
    const [{ holdAndWin }] = sampleSpins(machineWith(starter), 1)
    expect(holdAndWin.steps[0].ras).toEqual([1, 4, 7].map((cell) => ({ cell, isNew: true, held: 600 })))
  })

  it('gives three respins, in which lines do not pay', () => {
    const [spin] = sampleSpins(machineWith({ ...starter, respinOuter: { WILD: 1 } }), 1)
    expect(summary(spin)).toEqual([3, 2, 1, 0].map((left) => [left, 1800]))
    expect(spin.win).toBe(1800)
  })

  it('lets a new Ra reset the respins and collect the respin that it landed in', () => {
    const machine = machineWith({
      outer: { BONUS: 1 },
      middle: { MINI: 1 },
      respinOuter: { BONUS: 1 },
      respinMiddle: { RA: 1 },
      chestChance: 1,
    })
    const [spin] = sampleSpins(machine, 1)
    expect(summary(spin)).toEqual([3, 3, 2, 1, 0].map((left, step) => [left, 2850 + 1800 * step]))
    expect(spin.win).toBe(10_050)
  })

  it('lands no prize under a frozen Ra', () => {
    expect(sampleSpins(machineWith({ ...starter, respinMiddle: { GRAND: 1 } }), 1)[0].win).toBe(1800)
  })

  it('keeps every Ra in its place, and uses a respin up unless there is a new one', () => {
    for (const { before, after } of respins) {
      expect(before.ras.filter(({ cell }) => after.grid[cell].face !== 'RA')).toEqual([])
      expect(after.respinsLeft).toBe(after.ras.length > before.ras.length ? 3 : before.respinsLeft - 1)
      expect(after.ras.filter((ra) => ra.isNew)).toHaveLength(after.ras.length - before.ras.length)
    }
  })

  it('has every Ra collect just what landed in the respin', () => {
    for (const { before, after } of respins) {
      const worth = sum(after.grid.map(({ value }) => value))
      expect(after.total - before.total).toBe(after.ras.length * worth)
    }
  })

  it('ends when no respin is left, and pays what the Ra hold', () => {
    for (const { holdAndWin, lineWin, win, finalGrid } of FEATURES) {
      const last = holdAndWin.steps.at(-1)
      expect(holdAndWin.steps.find((step) => step.respinsLeft === 0)).toBe(last)
      expect(win).toBe(lineWin + sum(last.ras.map(({ held }) => held)))
      expect(finalGrid).toBe(last.grid)
    }
  })
})

describe('a record', () => {
  it('accounts for the whole win, and values every coin and prize', () => {
    expect(SPINS.filter((spin) => spin.win !== spin.lineWin + (spin.holdAndWin?.win ?? 0))).toEqual([])
    const collectibles = SPINS.flatMap(({ grid }) => grid).filter(
      ({ face }) => face === 'BONUS' || isPrize(face),
    )
    expect(new Set(collectibles.map(({ value }) => value))).toEqual(
      new Set([30, 60, 90, 150, 210, 300, 450, 750, 1500, 4500]),
    )
  })

  it('changes no draw, and survives storage', () => {
    const slot = new Slot(EVENTFUL_MACHINE, 100)
    const [recorded, plain] = [new Random(7), new Random(7)]
    for (let spin = 0; spin < 1000; spin++) {
      const record = recordSpin(slot, recorded)
      expect(record.win).toBe(slot.spin(plain))
      expect(spinRecordSchema.parse(JSON.parse(JSON.stringify(record)))).toEqual(record)
    }
  })
})

it('refuses a bet that the machine does not list', () => {
  expect(() => new Slot(DEFAULT_MACHINE, 400)).toThrow(RangeError)
})

describe('AliasSampler', () => {
  it('draws by weight, and never an outcome of weight 0', () => {
    const weights = [0, 5, 0.5, 0, 14.5]
    const [sampler, random] = [new AliasSampler([10, 11, 12, 13, 14], weights), new Random(1)]
    const draws = Array.from({ length: 100_000 }, () => sampler.draw(random))
    weights.forEach((weight, index) => expectShare(draws, (draw) => draw === 10 + index, weight / 20))
  })

  it('keeps the chance of an outcome rarer than 1 in 2³²', () => {
    const sampler = new AliasSampler([1, 2], [2 ** -40, 1])
    const draw = (fraction) => sampler.draw({ word: () => 0, fraction: () => fraction })
    // The word 0 is one of 2²¹ that two slots tell apart, so 2⁻¹⁹ of it belongs to the rare outcome.
    expect([draw(0.99 * 2 ** -19), draw(1.01 * 2 ** -19)]).toEqual([1, 2])
  })
})
