import { botNameOf, isDeletedId } from '../../shared/arena/bot-files'
import type { Profile } from '../../shared/players/profile-schema'
import { ONE_WIN } from '../../shared/stats/categories'
import type { HistoryEntry } from '../../shared/stats/types'
import { other } from '../../shared/table/seats'
import { outcomeFor, type Outcome } from '../../shared/table/tally'
import { toCsv, type CsvRow } from '../platform/csv'
import { historyOf } from './history'

const RESULTS: Record<Outcome, string> = { wins: 'win', draws: 'draw', losses: 'loss' }

const HEADER = [
  'finished',
  'game',
  'opponent',
  'opponent_kind',
  'strength',
  'moved_first',
  'result',
  'your_points',
  'their_points',
  'ending',
  'coached',
  'accuracy',
  'luck',
  'head_start',
]

function opponentName({ players, removed }: Profile, { seats, seat }: HistoryEntry): string {
  const { kind, id } = seats[other(seat)]
  if (kind !== 'person') return isDeletedId(id) ? `${botNameOf(id)} (deleted)` : id
  const isOpponent = (player: { id: string }): boolean => player.id === id
  return players.find(isOpponent)?.name ?? `${removed.find(isOpponent)?.name ?? 'Player'} (removed)`
}

function rowOf(profile: Profile, entry: HistoryEntry): CsvRow {
  const { seat, result, headStart } = entry
  const opponent = entry.seats[other(seat)]
  const review = entry.appraised?.[seat]
  return [
    new Date(entry.finishedAt).toISOString(),
    entry.game,
    opponentName(profile, entry),
    opponent.kind,
    opponent.kind === 'bot' ? (opponent.strength ?? null) : null,
    entry.transcript.first === seat ? 'yes' : 'no',
    RESULTS[outcomeFor(seat, result.winner)],
    result.points[seat],
    result.points[other(seat)],
    entry.conceded?.reason ?? 'played',
    entry.coached[seat] ? 'yes' : 'no',
    review?.accuracy ?? null,
    review ? review.fortune / ONE_WIN : null,
    headStart && (headStart.seat === seat ? headStart.points : -headStart.points),
  ]
}

/** The recent games of whoever is playing, newest first. */
export function historyCsv(profile: Profile): string {
  return toCsv([HEADER, ...historyOf(profile, profile.active).map((entry) => rowOf(profile, entry))])
}
