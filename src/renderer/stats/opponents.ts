import type { GameId } from '../../shared/games'
import type { Occupant } from '../../shared/table/schemas'
import { appState } from '../app/app-state.svelte'
import { t } from '../locales'
import { labelOf, type OccupantLabel } from '../table/seat-labels'

export function opponentLabel(game: GameId, opponent: Occupant): OccupantLabel {
  const label = labelOf(game, opponent)
  return opponent.kind === 'person' ? { ...label, level: t.stats.hotseat } : label
}

/** The built-in bots from the weakest up, then people, then the user's own bots. */
export function sortOrderOf(game: GameId, opponent: Occupant): number {
  const bots = appState.games[game].bots
  if (opponent.kind !== 'bot') return bots.length + (opponent.kind === 'person' ? 0 : 1)
  const index = bots.findIndex(({ id }) => id === opponent.id)
  // A bot that only old records have follows the others, by its strength.
  return index >= 0 ? index : bots.length - 0.9 + (opponent.strength ?? 0) / 2
}
