import type { Localised } from '../../shared/personas'
import { house } from '../app/house.svelte'

/** A screen's words. Reading one gives it in the current language, and follows that language as it changes. */
export function words<T extends object>(en: T, ru: NoInfer<T>): T {
  return new Proxy(en, { get: (_target, key) => Reflect.get({ en, ru }[house.settings.language], key) })
}

export function localised(text: Localised): string {
  return text[house.settings.language]
}

const formats = new Map<string, Intl.NumberFormat>()

export function number(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = house.settings.language + JSON.stringify(options)
  const format = formats.get(key) ?? new Intl.NumberFormat(house.settings.language, options)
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

export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(house.settings.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
}

/** A count with its noun: `counted(n, 'round', 'rounds')`, or `counted(n, 'раунд', 'раунда', 'раундов')`. */
export function counted(count: number, one: string, few: string, many = few): string {
  const form = new Intl.PluralRules(house.settings.language).select(count)
  return `${number(count)} ${form === 'one' ? one : form === 'many' ? many : few}`
}
