import fc from 'fast-check'
import { Random } from '../../../src/main/platform/random'
import { recordSpin } from '../../../src/main/slots/engine/record'
import { Slot } from '../../../src/main/slots/engine/slot'
import { spinDetails } from '../../../src/main/slots/engine/spin-details'
import { recordOf } from '../../../src/shared/platform/collections'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { PRIZES, SYMBOLS } from '../../../src/shared/slots/faces'

/** The default pays and prizes, a bet of 1, coins worth 1, and only the given faces on the reels. */
export function machineWith({
  outer = { JUG: 1 },
  middle = { EYE: 1 },
  respinOuter = { JUG: 1 },
  respinMiddle = { JUG: 1 },
  chestChance = 0,
  ...rest
} = {}) {
  return {
    ...DEFAULT_MACHINE,
    bonusValues: [{ value: 1, weight: 1 }],
    base: { outer, middle },
    holdAndWin: { outer: respinOuter, middle: respinMiddle },
    bets: [{ bet: 1, chestChance }],
    ...rest,
  }
}

/** A machine on which every event is frequent, including prizes in the middle column. */
export const EVENTFUL_MACHINE = machineWith({
  outer: { JUG: 5, EYE: 2, WILD: 3, BONUS: 3, MINI: 1, MAJOR: 0.5 },
  middle: { JUG: 5, EYE: 2, WILD: 3, RA: 3, MINOR: 1 },
  respinOuter: { JUG: 10, BONUS: 3, MINI: 0.5, GRAND: 0.05 },
  respinMiddle: { JUG: 6, RA: 1, MAJOR: 0.5 },
  bonusValues: DEFAULT_MACHINE.bonusValues,
  chestChance: 0.3,
})

export function sampleSpins(machine, count) {
  const slot = new Slot(machine, 100)
  const random = new Random('playbacks')
  return Array.from({ length: count }, () => spinDetails(recordSpin(slot, random)))
}

const steps = (least, most, perUnit) => fc.integer({ min: least, max: most }).map((count) => count / perUnit)
const each = (keys, value, options) =>
  fc.record(
    recordOf(keys, () => value),
    options,
  )
const reel = (bonus) =>
  each([...SYMBOLS, ...PRIZES, bonus], steps(0, 40, 4), { requiredKeys: [] }).filter((weights) =>
    Object.values(weights).some(Boolean),
  )
const mode = fc.record({ outer: reel('BONUS'), middle: reel('RA') })

export const anyMachine = fc.record({
  name: fc.constant('Any'),
  pays: each(SYMBOLS, steps(0, 200, 10)),
  prizes: each(PRIZES, steps(0, 2000, 100)),
  bonusValues: fc.array(fc.record({ value: steps(1, 500, 100), weight: steps(1, 9, 1) }), { minLength: 1 }),
  base: mode,
  holdAndWin: mode,
  bets: fc.tuple(fc.record({ bet: steps(1, 100, 10), chestChance: steps(0, 100, 100) })),
})
