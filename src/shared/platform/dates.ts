// Calendar dates, as YYYY-MM-DD. They are counted in UTC, where no day is short or long.
const DAY_MS = 86_400_000

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7
}

/** The date on this computer's calendar at a time. It avoids `Intl`, whose first use is slow. */
export function localDate(time: number): string {
  const at = new Date(time)
  return new Date(Date.UTC(at.getFullYear(), at.getMonth(), at.getDate())).toISOString().slice(0, 10)
}

/** The first moment of a date on this computer's calendar. */
export function startOfDay(date: string): number {
  return new Date(`${date}T00:00`).getTime()
}
