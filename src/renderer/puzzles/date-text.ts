import { language } from '../locales/language.svelte'

/** Of a YYYY-MM-DD date, which belongs to no time zone. */
export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language.current, { ...options, timeZone: 'UTC' })
}
