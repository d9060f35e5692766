import { language } from '../locales/language.svelte'

const formats = new Map<string, Intl.DateTimeFormat>()

/** Of a YYYY-MM-DD date, which belongs to no time zone. */
export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  const key = language.current + JSON.stringify(options)
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(language.current, { ...options, timeZone: 'UTC' })
  formats.set(key, format)
  return format.format(new Date(date))
}
