import { runsOf } from '../../shared/platform/collections'
import { toCredits } from '../../shared/slots/money'
import { language } from './language.svelte'

const formats = new Map<string, Intl.NumberFormat>()
const pluralRules = new Map<string, Intl.PluralRules>()

export function number(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = language.current + JSON.stringify(options)
  const format = formats.get(key) ?? new Intl.NumberFormat(language.current, options)
  formats.set(key, format)
  return format.format(value)
}

export function fixed(value: number, digits: number): string {
  return number(value, { minimumFractionDigits: digits, maximumFractionDigits: digits })
}

/** Of a share between 0 and 1. */
export function percent(share: number, digits = 0): string {
  return number(share, { style: 'percent', minimumFractionDigits: digits, maximumFractionDigits: digits })
}

/** To two digits, in seconds, minutes or hours. */
export function duration(seconds: number, unitDisplay: 'short' | 'long' = 'short'): string {
  const [size, unit] = seconds < 100 ? [1, 'second'] : seconds < 6000 ? [60, 'minute'] : [3600, 'hour']
  return number(seconds / size, { style: 'unit', unit, unitDisplay, maximumSignificantDigits: 2 })
}

export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(language.current, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
}

/** The form of a noun that goes with a count. Some languages have a third form, for many. */
export function nounFor(count: number, one: string, few: string, many = few): string {
  const rules = pluralRules.get(language.current) ?? new Intl.PluralRules(language.current)
  pluralRules.set(language.current, rules)
  const form = rules.select(count)
  return form === 'one' ? one : form === 'many' ? many : few
}

/** A count with its noun, such as `counted(n, 'round', 'rounds')`. */
export function counted(count: number, one: string, few: string, many = few): string {
  return `${number(count)} ${nounFor(count, one, few, many)}`
}

/** An amount in hundredths, as credits. */
export function credits(hundredths: number): string {
  return fixed(toCredits(hundredths), 2)
}

/** What a message has before and after its argument, so that the argument can be styled apart. */
export function around(message: (argument: string) => string): [before: string, after: string] {
  const [before, after = ''] = message('\0').split('\0')
  return [before, after]
}

/** Such as "a, b and c", or "a, b or c". */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(language.current, { type }).format(items)
}

/** Rising whole numbers, such as "0–4, 7, 8". */
export function ranges(values: readonly number[], nameOf: (value: number) => string = String): string {
  const runs = runsOf(values, (before, value) => value === before + 1).map((run) => run.map(nameOf))
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run)).join(', ')
}
