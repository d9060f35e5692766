import type { GameId } from '../../../shared/games'
import type { Occupant } from '../../../shared/stored/table'
import type { GameTotals } from '../../../shared/stored/totals'
import { house, playerWith } from '../../app/house.svelte'
import { t } from '../../i18n/stats'
import { sitterOf, type Sitter } from '../table/cast'

/** A removed player keeps the name that they last played under, and is marked. */
export function rivalOf(game: GameId, { rivalries }: GameTotals, opponent: Occupant): Sitter {
  const sitter = sitterOf(game, opponent)
  if (opponent.kind !== 'person') return sitter
  if (playerWith(opponent.id)) return { ...sitter, level: t.hotseat }
  const name = rivalries.find((rivalry) => rivalry.opponent.id === opponent.id)?.name
  return { ...sitter, name: name ?? sitter.name, level: t.removed }
}

/** The built-in bots from the weakest up, then people, then the user's own bots. */
export function rankOf(game: GameId, opponent: Occupant): number {
  const bots = house.bots[game]
  if (opponent.kind !== 'bot') return bots.length + (opponent.kind === 'person' ? 0 : 1)
  return bots.findIndex(({ id }) => id === opponent.id) + (opponent.strength ?? 0) / 2
}
