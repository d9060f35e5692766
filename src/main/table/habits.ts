// What a game's learning bots remember of each player from one game to the next.
import type { GameId, Habits } from '../../shared/games'
import type { Player, Profile } from '../../shared/players/profile-schema'
import type { Table } from '../../shared/table/schemas'
import { other } from '../../shared/table/seats'
import { people } from '../../shared/table/types'
import { gameOf } from '../games'
import { playerOf } from '../players/players'
import { stateOf } from './lifecycle'
import { specOf } from './opponents'

/** The lone person at a table, if the bot opposite learns from them. */
function observedPlayer(profile: Profile, { game, seats }: Table): Player | undefined {
  const seat = people(seats).find((seat) => specOf(game, seats[other(seat)])?.learns)
  return seat === undefined ? undefined : playerOf(profile, seats[seat].id)
}

export function habitsFor(profile: Profile, table: Table): Habits<GameId> | undefined {
  return observedPlayer(profile, table)?.habits[table.game]
}

/** The games in progress began before the bots forgot, so they learn nothing from those either. */
export function forgetHabits(profile: Profile, player: Player, game: GameId): void {
  player.habits[game] = undefined
  for (const table of profile.players.flatMap(({ tables }) => Object.values(tables))) {
    if (table?.game === game && observedPlayer(profile, table) === player) table.forgotten = true
  }
}

export function learnFrom(profile: Profile, table: Table): void {
  const player = observedPlayer(profile, table)
  if (!player || table.forgotten) return
  const { rules, learn } = gameOf(table.game)
  const [seat] = people(table.seats)
  const habits = learn?.(player.habits[table.game], rules.view(stateOf(table), other(seat)), seat)
  player.habits = { ...player.habits, [table.game]: habits }
}
