import { botNameOf, isDeletedId } from '../../shared/arena/bot-files'
import type { GameId } from '../../shared/games'
import type { Concession, Occupant } from '../../shared/table/schemas'
import { bySeat, other, type Pair, type Seat } from '../../shared/table/seats'
import { people } from '../../shared/table/types'
import { appState, playerWith } from '../app/app-state.svelte'
import { gameMessages, t } from '../locales'
import { percent } from '../locales/format'
import type { GodLines } from '../locales/game-messages'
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
  const words = kind === 'bot' && Object.hasOwn(gameMessages(game).bots, id) && gameMessages(game).bots[id]
  if (!words)
    return { name: scriptName(id), face: 'golem', level: t.common.ownBot, style: t.table.scriptStyle }
  // Old records name a bot that Parlour no longer has, and its strength.
  const face = appState.games[game].bots.find((bot) => bot.id === id)?.face ?? 'sphinx'
  const strength = kind === 'bot' && occupant.strength !== undefined ? ` ${percent(occupant.strength)}` : ''
  return { name: words.name, face, level: words.level + strength, style: words.style }
}

/** What an occupant says during a game, if it is a god that talks and the settings let it. */
export function linesOf(game: GameId, { kind, id }: Occupant): GodLines | undefined {
  return kind === 'bot' && appState.settings.godLines ? gameMessages(game).bots[id]?.lines : undefined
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
