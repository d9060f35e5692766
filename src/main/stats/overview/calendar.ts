import { GAME_IDS, type GameId } from '../../../shared/games'
import { recordOf } from '../../../shared/platform/collections'
import { addDays, localDate, startOfDay } from '../../../shared/platform/dates'
import type { Wallet } from '../../../shared/slots/wallet-schema'
import type { DayPlayed } from '../../../shared/stats/overview'
import type { Row } from '../../archive/rows'

const DAYS_SHOWN = 53 * 7

/** Counts what was played on each day of this computer's calendar. */
export class Calendar {
  private readonly byDate = new Map<string, DayPlayed>()
  private readonly firstDate: string
  private readonly since: number
  /** The day of the latest row. Most rows are of the same one, and finding a date is slow. */
  private latest?: { day: DayPlayed; start: number; end: number }

  constructor(today: string) {
    this.firstDate = addDays(today, 1 - DAYS_SHOWN)
    this.since = startOfDay(this.firstDate)
  }

  addGame(game: GameId, row: Row): void {
    const time = row.finishedAt
    if (time < this.since) return
    if (!this.latest || time < this.latest.start || time >= this.latest.end) {
      const date = localDate(time)
      this.latest = { day: this.dayOf(date), start: startOfDay(date), end: startOfDay(addDays(date, 1)) }
    }
    this.latest.day.games[game]++
    if (row.outcome === 'wins') this.latest.day.wins++
  }

  addSpins({ days }: Wallet): void {
    for (const { date, spins } of days)
      if (date >= this.firstDate && spins > 0) this.dayOf(date).spins = spins
  }

  get days(): DayPlayed[] {
    return [...this.byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1))
  }

  private dayOf(date: string): DayPlayed {
    const day = this.byDate.get(date) ?? { date, games: recordOf(GAME_IDS, () => 0), wins: 0, spins: 0 }
    this.byDate.set(date, day)
    return day
  }
}
