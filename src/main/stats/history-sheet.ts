// The history as a table for a spreadsheet.
import { botNameOf, isDeletedId } from '../../shared/arena/bot-files'
import type { Profile } from '../../shared/players/profile-schema'
import type { HistoryFilter } from '../../shared/stats/calls'
import { ONE_WIN } from '../../shared/stats/categories'
import type { HistoryEntry } from '../../shared/stats/types'
import { other } from '../../shared/table/seats'
import { outcomeFor, type Outcome } from '../../shared/table/tally'
import type { LongTask } from '../platform/long-task'
import { dateColumn, type Column, type SheetRow } from '../platform/sheet'
import { gamesMeeting, type Readers } from './history'

const RESULTS: Record<Outcome, string> = { wins: 'win', draws: 'draw', losses: 'loss' }

export const HISTORY_COLUMNS: Column[] = [
  dateColumn('finished'),
  { header: 'game' },
  { header: 'opponent', width: 22 },
  { header: 'opponent_kind' },
  { header: 'strength' },
  { header: 'moved_first' },
  { header: 'result' },
  { header: 'your_points' },
  { header: 'their_points' },
  { header: 'ending' },
  { header: 'coached' },
  { header: 'accuracy' },
  { header: 'luck', numFmt: '0.000' },
  { header: 'head_start' },
]

function opponentName({ players, removed }: Profile, { seats, seat }: HistoryEntry): string {
  const { kind, id } = seats[other(seat)]
  if (kind !== 'person') return isDeletedId(id) ? `${botNameOf(id)} (deleted)` : id
  const isOpponent = (player: { id: string }): boolean => player.id === id
  return players.find(isOpponent)?.name ?? `${removed.find(isOpponent)?.name ?? 'Player'} (removed)`
}

function rowOf(profile: Profile, entry: HistoryEntry): SheetRow {
  const { seat, result, headStart, review } = entry
  const opponent = entry.seats[other(seat)]
  return [
    new Date(entry.finishedAt),
    entry.game,
    opponentName(profile, entry),
    opponent.kind,
    opponent.kind === 'bot' ? (opponent.strength ?? null) : null,
    entry.transcript.first === seat ? 'yes' : 'no',
    RESULTS[outcomeFor(seat, result.winner)],
    result.points[seat],
    result.points[other(seat)],
    entry.conceded?.reason ?? 'played',
    entry.coached ? 'yes' : 'no',
    review?.accuracy ?? null,
    review && review.luck / ONE_WIN,
    headStart && (headStart.seat === seat ? headStart.points : -headStart.points),
  ]
}

/** A row for each game that meets the filter, newest first. */
export async function* historyRows(
  profile: Profile,
  readers: Readers,
  filter: HistoryFilter,
  task: LongTask,
): AsyncIterable<SheetRow> {
  for (const entry of gamesMeeting(readers, filter)) {
    yield rowOf(profile, entry)
    await task.advance()
  }
}
