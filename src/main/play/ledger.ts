// What a finished game or match adds to the profile. It is saved in the same write as the last move.
import type { Result } from '../../shared/games'
import { other, type Seat } from '../../shared/seats'
import type { Profile } from '../../shared/stored/profile'
import type { Table } from '../../shared/stored/table'
import type { Tally } from '../../shared/stored/totals'
import { people } from '../../shared/table'
import { playerOf } from './players'

/** For each game apart, so that a run of quick blackjack rounds does not push the duels out. */
const RECORDS_KEPT = 250

function tally(profile: Profile, { game, seats }: Table, of: 'games' | 'matches', winner: Seat | null): void {
  const empty = (): Tally => ({ wins: 0, draws: 0, losses: 0 })
  for (const seat of people(seats)) {
    const { kind, id } = seats[other(seat)]
    const rivalries = playerOf(profile, seats[seat].id).totals[game]
    let rivalry = rivalries.find(({ opponent }) => opponent.kind === kind && opponent.id === id)
    if (!rivalry) rivalries.push((rivalry = { opponent: { kind, id }, games: empty(), matches: empty() }))
    rivalry[of][winner === null ? 'draws' : winner === seat ? 'wins' : 'losses']++
  }
}

export function enterGame(profile: Profile, table: Table, result: Result): void {
  const { id, game, seats, transcript, conceded, coached } = table
  profile.records.push({ id, game, seats, transcript, conceded, coached, result, finishedAt: Date.now() })
  const ofGame = profile.records.filter((record) => record.game === game)
  if (ofGame.length > RECORDS_KEPT) profile.records.splice(profile.records.indexOf(ofGame[0]), 1)
  tally(profile, table, 'games', result.winner)
}

export function enterMatch(profile: Profile, table: Table, winner: Seat | null): void {
  tally(profile, table, 'matches', winner)
}
