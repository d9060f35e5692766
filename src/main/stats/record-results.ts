// What a finished game or match adds to the profile. It is saved in the same write as the last move.
import type { Entry } from '../../shared/archive/schema'
import type { GameId } from '../../shared/games'
import type { Player, Profile } from '../../shared/players/profile-schema'
import type { GameTotals } from '../../shared/stats/totals-schema'
import { newStanding } from '../../shared/table/ladder'
import type { Result } from '../../shared/table/results'
import type { Table } from '../../shared/table/schemas'
import { other, type Seat } from '../../shared/table/seats'
import { outcomeFor, type Outcome } from '../../shared/table/tally'
import { people } from '../../shared/table/types'
import { nextPlace } from '../archive/history'
import { Row } from '../archive/rows'
import { gameOf } from '../games'
import { playerOf } from '../players/players'
import { stampOf } from '../table/table-view'
import { Counter } from './counter'
import { levelAgainst, withRatedGame } from './rating'

export function counterFor({ players }: Profile, player: Player, game: GameId): Counter {
  return new Counter(game, player.totals[game], player.histories[game].opponents, players)
}

function addEntry(profile: Profile, player: Player, game: GameId, entry: Entry): void {
  player.histories[game].pending.push(entry)
  counterFor(profile, player, game).add(Row.of(game, entry))
}

/** False if the game does not count for the rating. */
function rate(totals: GameTotals, table: Table, seat: Seat, outcome: Outcome): boolean {
  const level = levelAgainst(table.game, table.seats[other(seat)])
  if (!level || table.coached[seat]) return false
  const before = totals.standing ?? newStanding(gameOf(table.game).ladder ?? [])
  const after = withRatedGame(before, level, outcome)
  const change = Math.round(after.rating) - Math.round(before.rating)
  const firstWin = after.beaten.length > before.beaten.length
  totals.standing = { ...after, latest: { stamp: stampOf(table), change, firstWin } }
  return true
}

export function recordGame(profile: Profile, table: Table, result: Result, now = Date.now()): void {
  const { id, game, seats, transcript, conceded, coached } = table
  for (const seat of people(seats)) {
    const player = playerOf(profile, seats[seat].id)
    const rated = rate(player.totals[game], table, seat, outcomeFor(seat, result.winner))
    addEntry(profile, player, game, {
      id,
      ...nextPlace(player.histories[game], seats[other(seat)], now),
      seat,
      transcript,
      result,
      ...(conceded && { conceded }),
      ...(coached[seat] && { coached: true }),
      ...(rated && { rated }),
    })
  }
}

export function recordMatch(
  profile: Profile,
  { game, seats, match }: Table,
  winner: Seat | null,
  now = Date.now(),
): void {
  for (const seat of people(seats)) {
    const player = playerOf(profile, seats[seat].id)
    const place = nextPlace(player.histories[game], seats[other(seat)], now)
    addEntry(profile, player, game, { id: match.id, ...place, match: outcomeFor(seat, winner) })
  }
}
