// The formulas for a random payout in Hold & Win. They follow engine/odds/payout-moments.ts.
import { recordOf } from '../../../shared/platform/collections'
import { PRIZES, type Prize } from '../../../shared/slots/faces'
import { binomialWays } from '../engine/odds/payout-moments'
import { minus, plus, power, times, type CellRef, type Operand } from './formula'
import type { Row } from './sheet'

export const COLLECTED = ['BONUS', ...PRIZES] as const

/** In credits. */
export interface Payout<Value = Operand> {
  /** These add up to `mean`. */
  means: Record<(typeof COLLECTED)[number], Value>
  mean: Value
  square: Value
  /** Of including each prize at least once. */
  chances: Record<Prize, Value>
}

export const PAYOUT_HEADINGS = [
  ...COLLECTED.map((face) => `Mean from ${face === 'BONUS' ? 'coins' : face}`),
  'Mean',
  'Mean square',
  ...PRIZES.map((prize) => `Chance of ${prize}`),
]

export function writePayout(row: Row, payout: Omit<Payout, 'mean'>): Payout<CellRef> {
  const means = recordOf(COLLECTED, (face) => row.add(payout.means[face]))
  return {
    means,
    mean: row.add(plus(...Object.values(means))),
    square: row.add(payout.square),
    chances: recordOf(PRIZES, (prize) => row.add(payout.chances[prize], 'chance')),
  }
}

/** So many independent draws of a payout, each paid `paid` times. */
interface Draws {
  of: Payout
  count: number
  paid: number
}

export function sumOfDraws(...all: Draws[]): Payout {
  const added = (term: (draws: Draws) => Operand): Operand => plus(...all.map(term))
  const mean = added(({ of, count, paid }) => times(count * paid, of.mean))
  const variance = added(({ of, count, paid }) =>
    times(count * paid ** 2, minus(of.square, power(of.mean, 2))),
  )
  return {
    means: recordOf(COLLECTED, (face) => added(({ of, count, paid }) => times(count * paid, of.means[face]))),
    mean,
    square: plus(variance, power(mean, 2)),
    chances: recordOf(PRIZES, (prize) =>
      minus(1, times(...all.map(({ of, count }) => power(minus(1, of.chances[prize]), count)))),
    ),
  }
}

/** One of several payouts, each with its chance. */
export function mixture(
  cases: readonly (readonly [chance: Operand, payout: Payout])[],
): Omit<Payout, 'mean'> {
  const average = (of: (payout: Payout) => Operand): Operand =>
    plus(...cases.map(([chance, payout]) => times(chance, of(payout))))
  return {
    means: recordOf(COLLECTED, (face) => average(({ means }) => means[face])),
    square: average(({ square }) => square),
    chances: recordOf(PRIZES, (prize) => average(({ chances }) => chances[prize])),
  }
}

export function binomialChance(trials: number, successes: number, chance: Operand): Operand {
  if (successes > trials) return 0
  return times(
    binomialWays(trials)[successes],
    power(chance, successes),
    power(minus(1, chance), trials - successes),
  )
}
