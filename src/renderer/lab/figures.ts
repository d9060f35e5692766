import type { Entry } from '../../shared/lab/draft'
import type { Range } from '../../shared/slots/machine'
import { toCredits } from '../../shared/slots/money'
import { MAX_SPINS } from '../../shared/slots/simulation'
import { t } from '../locales'
import { number, percent } from '../locales/format'
import type { Problem } from './problem-text'

/** Stands where a figure cannot be given. */
export const BLANK = '–'

export const SPIN_RANGE: Range = { least: 1, most: MAX_SPINS, step: 1 }

/** Whether an RTP is above 100% by enough to show. */
export const overpays = (rtp: number): boolean => rtp >= 1.00005

export const share = (value: number): string => percent(value, 2)
export const axisShare = (value: number): string =>
  number(value, { style: 'percent', maximumSignificantDigits: 6 })
export const betText = (hundredths: number): string => number(toCredits(hundredths))
export const compact = (value: number): string => number(value, { notation: 'compact' })

/** A share with as many digits as its size calls for, so that a rare thing does not read as 0. */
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
export function amount(entry: Entry | undefined): number {
  return typeof entry === 'number' ? Math.max(0, entry) : 0
}

export function total(entries: readonly (Entry | undefined)[]): number {
  return entries.reduce<number>((sum, entry) => sum + amount(entry), 0)
}

/** For the fields that are not the machine's own, which the main process checks. */
export function problemWith(entry: Entry, { least, most, step }: Range): Problem | undefined {
  if (typeof entry === 'string') return { code: 'wrong-type', params: { expected: 'number' } }
  if (entry < least) return { code: 'too-small', params: { least } }
  if (entry > most) return { code: 'too-big', params: { most } }
  if (step && entry % step !== 0) return { code: 'not-multiple', params: { step } }
}
