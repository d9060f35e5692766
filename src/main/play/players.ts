import { GAME_IDS } from '../../shared/games'
import { MAX_PLAYERS, type PlayerFace, type Players } from '../../shared/players'
import { Refusal } from '../../shared/refusal'
import type { Pair } from '../../shared/seats'
import type { Player, Profile } from '../../shared/stored/profile'
import type { Occupant } from '../../shared/stored/table'
import { emptyTotals } from '../../shared/stored/totals'
import { newWallet } from '../../shared/stored/wallet'
import { TABLE_IDS } from '../../shared/table'
import { newId } from './ids'

export function newPlayer(name: string, face: PlayerFace): Player {
  return {
    id: newId(),
    name,
    face,
    preferences: {},
    setups: {},
    tables: {},
    totals: emptyTotals(),
    wallet: newWallet(),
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

export function summarise({ players, active }: Profile): Players {
  return { all: players.map(({ id, name, face, preferences }) => ({ id, name, face, preferences })), active }
}

function checkNameIsFree(profile: Profile, name: string, owner?: Player): void {
  const taken = (player: Player): boolean => player.name.toLowerCase() === name.toLowerCase()
  if (profile.players.some((player) => player !== owner && taken(player))) throw new Refusal('name-taken')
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
  profile.players = profile.players.filter((player) => player.id !== id)
  if (profile.active === id) profile.active = profile.players[0].id

  const staying = new Set(profile.players.map((player) => player.id))
  const isLeaving = ({ kind, id }: Occupant): boolean => kind === 'person' && !staying.has(id)
  const isBroken = (place?: { seats: Pair<Occupant> }): boolean => place?.seats.some(isLeaving) ?? false
  for (const { tables, setups } of profile.players) {
    for (const table of TABLE_IDS) if (isBroken(tables[table])) tables[table] = undefined
    for (const game of GAME_IDS) if (isBroken(setups[game])) setups[game] = undefined
  }
  profile.records = profile.records.filter(({ seats }) =>
    seats.some((seat) => seat.kind === 'person' && !isLeaving(seat)),
  )
}
