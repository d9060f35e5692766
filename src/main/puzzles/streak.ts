// Each date keeps its own result, so no change of the clock loses a streak or reopens a day.
import { addDays } from '../../shared/platform/dates'
import { DAYS_KEPT, type Day } from '../../shared/puzzles/progress-schema'

export function dayOf(days: readonly Day[], date: string): Day | undefined {
  return days.find((day) => day.date === date)
}

export function withDay(days: readonly Day[], date: string, solved: boolean): Day[] {
  const streak = solved ? (dayOf(days, addDays(date, -1))?.streak ?? 0) + 1 : 0
  return [...days, { date, solved, streak }].slice(-DAYS_KEPT)
}

/** It stands until a whole day has been missed. Days after `today` are there if the clock was set back. */
export function streakOn(days: readonly Day[], today: string): number {
  const lastOfRun = (day: Day): Day => {
    const next = dayOf(days, addDays(day.date, 1))
    return next ? lastOfRun(next) : day
  }
  const latest = days.at(-1)
  const current =
    dayOf(days, today) ?? dayOf(days, addDays(today, -1)) ?? (latest && latest.date > today ? latest : null)
  return current ? lastOfRun(current).streak : 0
}
