// What the duel's learning bots remember of each player from one game to the next.
import { other } from '../../shared/seats'
import type { Habits } from '../../shared/stored/habits'
import type { Player, Profile } from '../../shared/stored/profile'
import type { Table } from '../../shared/stored/table'
import { people } from '../../shared/table'
import { learn, NO_HABITS } from '../games/duel/habits'
import type { DuelState } from '../games/duel/rules'
import { specOf } from './opponents'
import { playerOf } from './players'
import { stateOf } from './table'

/** The lone person at a table, if the bot opposite studies them. */
function studied(profile: Profile, { game, seats }: Table): Player | undefined {
  const seat = people(seats).find((seat) => specOf(game, seats[other(seat)])?.learns)
  return seat === undefined ? undefined : playerOf(profile, seats[seat].id)
}

export function habitsFor(profile: Profile, table: Table): Habits | undefined {
  return studied(profile, table)?.habits.duel
}

/** The games in progress began before the bot forgot, so it learns nothing from them either. */
export function forgetHabits(profile: Profile, player: Player): void {
  delete player.habits.duel
  for (const table of profile.players.flatMap(({ tables }) => Object.values(tables))) {
    if (table && studied(profile, table) === player) table.forgotten = true
  }
}

export function learnFrom(profile: Profile, table: Table): void {
  const player = studied(profile, table)
  if (!player || table.forgotten) return
  const { rounds } = stateOf(table) as DuelState
  player.habits.duel = learn(player.habits.duel ?? NO_HABITS, rounds, people(table.seats)[0])
}
