import { botNameOf, isDeletedId } from '../../../shared/bot-files'
import type { GameId } from '../../../shared/games'
import { bySeat, other, type Pair, type Seat } from '../../../shared/seats'
import type { Concession, Occupant } from '../../../shared/stored/table'
import { people } from '../../../shared/table'
import { house, playerWith } from '../../app/house.svelte'
import { t as common } from '../../i18n/common'
import { localised, percent } from '../../i18n/language'
import { t as players } from '../../i18n/players'
import { t } from '../../i18n/table'
import type { Portrait } from '../../ui/Avatar.svelte'

/** An occupant of a seat, in words. */
export interface Sitter {
  name: string
  face: Portrait
  /** Empty for a person. */
  level: string
  style: string
}

function removedName(id: string): string {
  const player = house.players.removed.find((removed) => removed.id === id)
  return player ? players.removedPlayer(player.name) : common.formerPlayer
}

function scriptName(id: string): string {
  return isDeletedId(id) ? players.deletedBot(botNameOf(id)) : id
}

export function sitterOf(game: GameId, occupant: Occupant): Sitter {
  const { kind, id } = occupant
  if (kind === 'person') {
    const { name, face } = playerWith(id) ?? { name: removedName(id), face: 'mummy' }
    return { name, face, level: '', style: t.personStyle }
  }
  const bot = kind === 'bot' ? house.bots[game].find((candidate) => candidate.id === id) : undefined
  if (!bot) return { name: scriptName(id), face: 'golem', level: common.ownBot, style: t.scriptStyle }
  const strength = kind === 'bot' && occupant.strength !== undefined ? ` ${percent(occupant.strength)}` : ''
  const level = localised(bot.level) + strength
  return { name: localised(bot.name), face: bot.face, level, style: localised(bot.style) }
}

/** Who is at a table, and how it faces them. */
export interface Cast {
  sitters: Pair<Sitter>
  mode: 'solo' | 'hotseat' | 'watch'
  /** The seat that is spoken to as "you": that of a lone person. */
  you: Seat | null
  /** The seat at the near edge of the table. */
  near: Seat
}

export function castOf(game: GameId, seats: Pair<Occupant>): Cast {
  const seated = people(seats)
  const you = seated.length === 1 ? seated[0] : null
  const sitters = bySeat((seat) => sitterOf(game, seats[seat]))
  const twins = sitters[0].name === sitters[1].name
  return {
    sitters: twins
      ? bySeat((seat) => ({ ...sitters[seat], name: `${sitters[seat].name} ${seat + 1}` }))
      : sitters,
    mode: (['watch', 'solo', 'hotseat'] as const)[seated.length],
    you,
    near: you ?? 0,
  }
}

/** A figure for each seat, by name, the near one first. */
export function tallyOf({ sitters, near }: Cast, figures: Pair<number>): string {
  return [near, other(near)].map((seat) => `${sitters[seat].name} ${figures[seat]}`).join(' · ')
}

export function concessionOf({ sitters, you }: Cast, { seat, reason }: Concession): string {
  if (reason === 'fault') return t.faulted(sitters[seat].name)
  return seat === you ? t.youResigned : t.resigned(sitters[seat].name)
}

export function verdictOf({ sitters, you }: Cast, winner: Seat | null): string {
  if (winner === null) return t.draw
  return winner === you ? t.youWin : t.wins(sitters[winner].name)
}
