// Turns stored totals into text and chart data.
import { sum, sumBy } from '../../shared/platform/collections'
import { localDate } from '../../shared/platform/dates'
import type { Histogram } from '../../shared/stats/totals-schema'
import type { Trend } from '../../shared/stats/trend'
import { gamesIn, type Tally } from '../../shared/table/tally'
import { t } from '../locales'
import { number, percent } from '../locales/format'
import { dateText } from '../puzzles/date-text'
import type { Axis, Bar, Point } from '../ui/charts/chart'

export const NO_VALUE = '—'

/** A rolling average spans at least this many games, and about a twelfth of them all. */
export const MIN_WINDOW = 10
const WINDOWS = 12

export function signed(value: number, digits = 1): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  return number(value, { ...options, signDisplay: 'exceptZero' }).replace('-', '−')
}

/** The day of a moment, such as "Jan 2, 2027". */
export function dayOf(time: number, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return dateText(localDate(time), options)
}

export function share(part: number, whole: number): string {
  return whole > 0 ? percent(part / whole) : NO_VALUE
}

export function scoreOf(tally: Tally): string {
  return share(tally.wins + tally.draws / 2, gamesIn(tally))
}

export function meanOf(histogram: Histogram): number | null {
  const count = sum(Object.values(histogram))
  return count > 0
    ? sumBy(Object.entries(histogram), ([value, times]) => Number(value) * times) / count
    : null
}

export function countAxis(title: string): Axis {
  return {
    title,
    whole: true,
    format: (count) => number(count, { notation: 'compact', maximumSignificantDigits: 3 }),
    detail: (count) => t.stats.axisValue(title, count),
  }
}

/** The running sum, from zero, in units of `unit`. */
export function runningSum({ count, stride, sums }: Trend, unit: number): Point[] {
  let total = 0
  const points = sums.map((part, index) => ({
    x: Math.min(count, (index + 1) * stride),
    y: (total += part) / unit,
  }))
  return [{ x: 0, y: 0 }, ...points]
}

/** The rolling average in units of `unit`, and the number of values that it spans. */
export function rollingAverage(trend: Trend, unit: number): { points: Point[]; span: number } {
  if (trend.count < MIN_WINDOW) return { points: [], span: 0 }
  const buckets = Math.ceil(Math.max(MIN_WINDOW, trend.count / WINDOWS) / trend.stride)
  const totals = runningSum(trend, unit)
  const points = totals.slice(1).map(({ x, y }, index) => {
    const from = totals[Math.max(0, index + 1 - buckets)]
    return { x, y: (y - from.y) / (x - from.x) }
  })
  // The first few averages are of fewer games, and swing wildly; they go once there are enough others.
  const settled = points.length >= 2 * buckets ? points.slice(buckets - 1) : points
  return { points: settled, span: Math.min(trend.count, buckets * trend.stride) }
}

/** A bar for each value from `low` to `high`. The two at the ends also take all that lies beyond them. */
export function barsOf(
  histogram: Histogram,
  low: number,
  high: number,
  label: (value: number) => string,
): (Bar & { at: number })[] {
  const entries = Object.entries(histogram).map(([value, times]) => ({ value: Number(value), times }))
  return Array.from({ length: high - low + 1 }, (_, index) => {
    const at = low + index
    const here = entries.filter(({ value }) => Math.min(high, Math.max(low, value)) === at)
    const beyond = here.some(({ value }) => value !== at) ? (at === low ? '≤' : '≥') : ''
    return { at, label: beyond + label(at), value: sumBy(here, ({ times }) => times) }
  })
}
