import type { FieldValue } from '../../shared/lab/draft'
import { sumBy } from '../../shared/platform/collections'
import { isMultiple, type Range } from '../../shared/slots/machine'
import { toCredits } from '../../shared/slots/money'
import { MAX_SPINS } from '../../shared/slots/simulation'
import { t } from '../locales'
import { number, percent } from '../locales/format'
import type { FieldProblem } from './problem-text'

/** Shown in place of a figure that is not available. */
export const NO_VALUE = '–'

export const SPIN_RANGE: Range = { least: 1, most: MAX_SPINS, step: 1 }

/** Whether an RTP is above 100% by enough to show. */
export const overpays = (rtp: number): boolean => rtp >= 1.00005

export const hasDecimalComma = (): boolean => number(0.5).includes(',')

export const share = (value: number): string => percent(value, 2)
export const axisShare = (value: number): string =>
  number(value, { style: 'percent', maximumSignificantDigits: 6 })
export const betText = (hundredths: number): string => number(toCredits(hundredths))
export const compact = (value: number): string => number(value, { notation: 'compact' })

/** A share with as many digits as its size calls for, so that a tiny one does not show as 0. */
export function fineShare(value: number): string {
  if (value === 0 || value >= 0.001) return share(value)
  return number(value, { style: 'percent', maximumSignificantDigits: 2, notation: notation(value < 1e-5) })
}

export function oneIn(chance: number): string {
  if (chance <= 0) return t.lab.never
  const digits = chance > 0.01 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }
  return t.lab.oneIn(number(1 / chance, { ...digits, notation: notation(chance < 1e-9) }))
}

function notation(isExtreme: boolean): 'scientific' | 'standard' {
  return isExtreme ? 'scientific' : 'standard'
}

/** What a field adds to a total: nothing, unless it holds a number above 0. */
export function amount(entry: FieldValue | undefined): number {
  return typeof entry === 'number' ? Math.max(0, entry) : 0
}

export function sumFields(entries: readonly (FieldValue | undefined)[]): number {
  return sumBy(entries, amount)
}

/** Validates a field that is not part of the machine. The main process validates those that are. */
export function validateField(entry: FieldValue, { least, most, step }: Range): FieldProblem | undefined {
  if (typeof entry === 'string') return { code: 'wrong-type', params: { expected: 'number' } }
  if (entry < least) return { code: 'too-small', params: { least } }
  if (entry > most) return { code: 'too-big', params: { most } }
  if (step && !(step === 1 ? Number.isInteger(entry) : isMultiple(entry, step)))
    return { code: 'not-multiple', params: { step } }
}

/** An empty seed stands for a random one. */
export function validateSeed(seed: FieldValue): FieldProblem | undefined {
  return seed === '' ? undefined : validateField(seed, { least: 0, most: Number.MAX_SAFE_INTEGER, step: 1 })
}
