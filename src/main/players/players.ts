import { emptyHistory } from '../../shared/archive/schema'
import { GAME_IDS } from '../../shared/games'
import { recordOf } from '../../shared/platform/collections'
import { Refusal } from '../../shared/platform/refusal'
import { sameName } from '../../shared/players/names'
import type { Player, Profile } from '../../shared/players/profile-schema'
import { MAX_PLAYERS, type PlayerFace, type Players } from '../../shared/players/types'
import { newWallet } from '../../shared/slots/wallet-schema'
import { emptyTotals } from '../../shared/stats/totals-schema'
import { tableId, type Occupant } from '../../shared/table/schemas'
import type { Pair } from '../../shared/table/seats'
import { newId } from '../platform/ids'
import { occupantsOf } from './occupants'

export function newPlayer(name: string, face: PlayerFace): Player {
  return {
    id: newId(),
    name,
    face,
    preferences: {},
    setups: {},
    tables: {},
    totals: emptyTotals(),
    histories: recordOf(GAME_IDS, emptyHistory),
    wallet: newWallet(),
    habits: {},
  }
}

export function playerOf(profile: Profile, id: string): Player {
  const player = profile.players.find((candidate) => candidate.id === id)
  if (!player) throw new Refusal('missing')
  return player
}

export function activePlayer(profile: Profile): Player {
  return playerOf(profile, profile.active)
}

export function summarise({ players, removed, active }: Profile): Players {
  const all = players.map(({ id, name, face, preferences, totals }) => ({
    id,
    name,
    face,
    preferences,
    standings: recordOf(GAME_IDS, (game) => totals[game].standing),
  }))
  return { all, removed, active }
}

/** Whether all the people at a table or in a set-up are among these players. */
export function seatsOnly(players: readonly Player[], tableOrSetup?: { seats: Pair<Occupant> }): boolean {
  const isAmong = ({ kind, id }: Occupant): boolean =>
    kind !== 'person' || players.some((player) => player.id === id)
  return tableOrSetup?.seats.every(isAmong) ?? true
}

function checkNameIsFree({ players }: Profile, name: string, owner?: Player): void {
  if (players.some((player) => player !== owner && sameName(player.name, name)))
    throw new Refusal('name-taken')
}

export function addPlayer(profile: Profile, name: string, face: PlayerFace): void {
  if (profile.players.length >= MAX_PLAYERS) throw new Refusal('too-many')
  checkNameIsFree(profile, name)
  profile.players.push(newPlayer(name, face))
}

export function editPlayer(profile: Profile, id: string, name: string, face: PlayerFace): void {
  const player = playerOf(profile, id)
  checkNameIsFree(profile, name, player)
  Object.assign(player, { name, face })
}

export function checkRemovable(profile: Profile, id: string): void {
  playerOf(profile, id)
  if (profile.players.length === 1) throw new Refusal('last-player')
}

/** The others keep their results against the player who leaves, but not an unfinished game. */
export function removePlayer(profile: Profile, id: string): void {
  const { name } = playerOf(profile, id)
  const players = (profile.players = profile.players.filter((player) => player.id !== id))
  if (profile.active === id) profile.active = players[0].id

  for (const { tables, setups } of players) {
    for (const table of tableId.options) if (!seatsOnly(players, tables[table])) tables[table] = undefined
    for (const game of GAME_IDS) if (!seatsOnly(players, setups[game])) setups[game] = undefined
  }
  profile.removed.push({ id, name })
  forgetUnmentioned(profile)
}

/** A removed player's name is kept only while someone has games against them. */
export function forgetUnmentioned(profile: Profile): void {
  const mentioned = new Set(GAME_IDS.flatMap((game) => occupantsOf(profile, game).map((seat) => seat.id)))
  profile.removed = profile.removed.filter((player) => mentioned.has(player.id))
}
