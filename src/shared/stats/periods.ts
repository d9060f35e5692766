import { addDays } from '../platform/dates'

export const PERIODS = ['week', 'month', 'year', 'all'] as const
export type Period = (typeof PERIODS)[number]

/** Calendar days, today included. */
export const PERIOD_DAYS = { week: 7, month: 30, year: 365 }

/** Undefined for all time. A period has no end, so it keeps the games from before a clock was set back. */
export function firstDateOf(period: Period, today: string): string | undefined {
  return period === 'all' ? undefined : addDays(today, 1 - PERIOD_DAYS[period])
}
