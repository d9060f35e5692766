import { other } from '../../../shared/seats'
import { ONE_WIN, outcomeFor, type Outcome, type PastEntry } from '../../../shared/stats'
import type { Profile } from '../../../shared/stored/profile'
import { toCsv, type CsvRow } from '../../jobs/csv'
import { activePlayer } from '../players'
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
]

function opponentName(profile: Profile, { game, seats, seat }: PastEntry): string {
  const { kind, id } = seats[other(seat)]
  if (kind !== 'person') return id
  const named =
    profile.players.find((player) => player.id === id) ??
    activePlayer(profile).totals[game].rivalries.find(({ opponent }) => opponent.id === id)
  return named?.name ?? ''
}

function rowOf(profile: Profile, entry: PastEntry): CsvRow {
  const { seat, result } = entry
  const opponent = entry.seats[other(seat)]
  const verdict = entry.appraised?.[seat]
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
    verdict?.accuracy ?? null,
    verdict ? verdict.fortune / ONE_WIN : null,
  ]
}

/** The recent games of whoever is playing, newest first. */
export function historyCsv(profile: Profile): string {
  return toCsv([HEADER, ...historyOf(profile, profile.active).map((entry) => rowOf(profile, entry))])
}
