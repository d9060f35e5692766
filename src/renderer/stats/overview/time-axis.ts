import { scaleTime } from 'd3-scale'
import { localDate, startOfDay } from '../../../shared/platform/dates'
import { dateAndTime } from '../../locales/format'
import { language } from '../../locales/language.svelte'
import type { Axis } from '../../ui/charts/chart'
import { dayOf } from '../figures'

/** The least time that an axis spans, so that its marks are never less than a minute apart. */
const MIN_SPAN_MS = 5 * 60_000

function startsDay(time: number): boolean {
  return time === startOfDay(localDate(time))
}

function startsYear(time: number): boolean {
  return startsDay(time) && localDate(time).endsWith('-01-01')
}

/** A mark is named by the largest unit that begins at it. */
function markText(time: number): string {
  if (startsYear(time)) return localDate(time).slice(0, 4)
  if (startsDay(time)) return dayOf(time, { month: 'short', day: 'numeric' })
  return new Date(time).toLocaleTimeString(language.current, { timeStyle: 'short' })
}

/** For moments in rising order. */
export function timeAxis(times: readonly number[]): Axis {
  const [first, last] = [times[0] ?? 0, times.at(-1) ?? 0]
  const margin = Math.max(0, MIN_SPAN_MS - (last - first)) / 2
  const domain = [first - margin, last + margin] as const
  return {
    domain,
    // Within one day the marks are only times.
    title: times.length > 0 && localDate(first) === localDate(last) ? dayOf(first) : undefined,
    marks(count) {
      // The calendar's steps are far apart in size, so the nearest can give twice as many marks as fit.
      const ticks = scaleTime().domain(domain).ticks(count).map(Number)
      const step = Math.ceil(ticks.length / Math.ceil(count))
      // The mark that names the year or the day must stay, since the others mean little without it.
      const anchor =
        [startsYear, startsDay].map((starts) => ticks.findIndex(starts)).find((index) => index >= 0) ?? 0
      return ticks.filter((_, index) => (index - anchor) % step === 0)
    },
    format: markText,
    detail: dateAndTime,
  }
}
