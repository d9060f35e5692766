import { botNameOf, isDeletedId } from '../../shared/arena/bot-files'
import type { GameId } from '../../shared/games'
import type { Concession, Occupant } from '../../shared/table/schemas'
import { bySeat, other, type Pair, type Seat } from '../../shared/table/seats'
import { people } from '../../shared/table/types'
import { appState, playerWith } from '../app/app-state.svelte'
import { gameMessages, t } from '../locales'
import { percent } from '../locales/format'
import type { Portrait } from '../ui/Avatar.svelte'

/** An occupant of a seat, in words. */
export interface OccupantLabel {
  name: string
  face: Portrait
  /** Empty for a person. */
  level: string
  style: string
}

function removedName(id: string): string {
  const player = appState.players.removed.find((removed) => removed.id === id)
  return player ? t.players.removedPlayer(player.name) : t.common.formerPlayer
}

function scriptName(id: string): string {
  return isDeletedId(id) ? t.players.deletedBot(botNameOf(id)) : id
}

export function labelOf(game: GameId, occupant: Occupant): OccupantLabel {
  const { kind, id } = occupant
  if (kind === 'person') {
    const { name, face } = playerWith(id) ?? { name: removedName(id), face: 'mummy' }
    return { name, face, level: '', style: t.table.personStyle }
  }
  const bot = kind === 'bot' ? appState.games[game].bots.find((candidate) => candidate.id === id) : undefined
  if (!bot) return { name: scriptName(id), face: 'golem', level: t.common.ownBot, style: t.table.scriptStyle }
  const strength = kind === 'bot' && occupant.strength !== undefined ? ` ${percent(occupant.strength)}` : ''
  const { name, level, style } = gameMessages(game).bots[id]
  return { name, face: bot.face, level: level + strength, style }
}

/** How a table's two seats are named and placed on screen. */
export interface SeatLabels {
  occupants: Pair<OccupantLabel>
  mode: 'solo' | 'hotseat' | 'watch'
  /** The seat that is spoken to as "you": that of a lone person. */
  you: Seat | null
  /** The seat at the near edge of the table. */
  near: Seat
}

export function seatLabelsOf(game: GameId, seats: Pair<Occupant>): SeatLabels {
  const seated = people(seats)
  const you = seated.length === 1 ? seated[0] : null
  const occupants = bySeat((seat) => labelOf(game, seats[seat]))
  const sameName = occupants[0].name === occupants[1].name
  return {
    occupants: sameName
      ? bySeat((seat) => ({ ...occupants[seat], name: t.table.numbered(occupants[seat].name, seat + 1) }))
      : occupants,
    mode: (['watch', 'solo', 'hotseat'] as const)[seated.length],
    you,
    near: you ?? 0,
  }
}

/** A figure for each seat, by name, the near one first. */
export function figuresByName({ occupants, near }: SeatLabels, figures: Pair<number>): string {
  return [near, other(near)].map((seat) => t.table.figureOf(occupants[seat].name, figures[seat])).join(' · ')
}

export function concessionOf({ occupants, you }: SeatLabels, { seat, reason }: Concession): string {
  if (reason === 'fault') return t.table.faulted(occupants[seat].name)
  return seat === you ? t.table.youResigned : t.table.resigned(occupants[seat].name)
}

export function verdictOf({ occupants, you }: SeatLabels, winner: Seat | null): string {
  if (winner === null) return t.table.draw
  return winner === you ? t.table.youWin : t.table.wins(occupants[winner].name)
}
