import type { History } from '../../shared/archive/schema'
import type { Player } from '../../shared/players/profile-schema'
import { emptyGameTotals, type GameTotals } from '../../shared/stats/totals-schema'
import { overallTally } from '../../shared/stats/types'
import { gamesIn } from '../../shared/table/tally'
import { countEntries } from '../archive/history'
import type { HistoryReader } from '../archive/history-reader'
import { Counter } from './counter'

/** The totals of the games and matches that finished at `since` or later. They have no standing. */
export async function recount(
  reader: HistoryReader,
  players: readonly Player[],
  since = 0,
): Promise<GameTotals> {
  const counter = new Counter(reader.game, emptyGameTotals(), reader.opponents, players)
  await reader.scan((row) => {
    for (let index = 0; index < row.count; index++)
      if (row.moveTo(index).finishedAt >= since) counter.add(row)
  }, since)
  return counter.totals
}

/** What the totals count and the history lacks: what format 1 did not keep, and what was damaged. */
export function totalsOnly(totals: GameTotals, history: History): { games: number; matches: number } {
  const { games, matches } = countEntries(history)
  return {
    games: Math.max(0, totals.figures.all.form.count - games),
    matches: Math.max(0, gamesIn(overallTally(totals, 'matches')) - matches),
  }
}

export function isComplete(totals: GameTotals, history: History): boolean {
  const { games, matches } = totalsOnly(totals, history)
  return games + matches === 0
}
