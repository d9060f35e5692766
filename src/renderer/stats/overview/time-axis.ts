import { scaleTime } from 'd3-scale'
import { localDate, startOfDay } from '../../../shared/platform/dates'
import { dateAndTime } from '../../locales/format'
import { language } from '../../locales/language.svelte'
import type { Axis } from '../../ui/charts/chart'
import { dayOf } from '../figures'

/** The least time that an axis spans, so that its marks are never less than a minute apart. */
const MIN_SPAN_MS = 5 * 60_000

/** A mark is named by the largest unit that begins at it. */
function markText(time: number): string {
  const date = localDate(time)
  if (time !== startOfDay(date))
    return new Date(time).toLocaleTimeString(language.current, { timeStyle: 'short' })
  if (date.endsWith('-01-01')) return date.slice(0, 4)
  return dayOf(time, { month: 'short', day: 'numeric' })
}

/** For moments in rising order. */
export function timeAxis(times: readonly number[]): Axis {
  const [first, last] = [times[0] ?? 0, times.at(-1) ?? 0]
  const margin = Math.max(0, MIN_SPAN_MS - (last - first)) / 2
  const domain = [first - margin, last + margin] as const
  return {
    domain,
    marks(count) {
      // The calendar's steps are far apart in size, so the nearest can give twice as many marks as fit.
      const ticks = scaleTime().domain(domain).ticks(count).map(Number)
      return ticks.filter((_, index) => index % Math.ceil(ticks.length / Math.ceil(count)) === 0)
    },
    format: markText,
    detail: dateAndTime,
  }
}
