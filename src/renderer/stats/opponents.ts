import type { GameId } from '../../shared/games'
import { levelOf } from '../../shared/table/ladder'
import type { Occupant } from '../../shared/table/schemas'
import { appState } from '../app/app-state.svelte'
import { gameMessages, t } from '../locales'
import { labelOf, type OccupantLabel } from '../table/seat-labels'

export function opponentLabel(game: GameId, opponent: Occupant): OccupantLabel {
  const label = labelOf(game, opponent)
  return opponent.kind === 'person' ? { ...label, level: t.stats.hotseat } : label
}

/** A bot that is also a level of the ladder is one opponent, which goes by that level's id. */
export function canonical(game: GameId, opponent: Occupant): Occupant {
  const level = opponent.kind === 'bot' && levelOf(appState.games[game].ladder, opponent.id)
  return level ? { kind: 'bot', id: level.id } : opponent
}

/** For the games against both: the label names the level and the bot that it is the same as. */
export function jointLabel(game: GameId, opponent: Occupant): OccupantLabel {
  const label = opponentLabel(game, opponent)
  const twin = opponent.kind === 'bot' && levelOf(appState.games[game].ladder, opponent.id)?.sameAs
  return twin
    ? { ...label, level: t.stats.bothLevels(label.level, gameMessages(game).bots[twin].level) }
    : label
}

/** The same for equal opponents, and for no others. */
export function keyOf(opponent: Occupant): string {
  return [opponent.kind, opponent.kind === 'bot' ? opponent.strength : '', opponent.id].join(':')
}

/** The built-in bots from the weakest up, then people, then the user's own bots. */
export function sortOrderOf(game: GameId, opponent: Occupant): number {
  const bots = appState.games[game].bots
  if (opponent.kind !== 'bot') return bots.length + (opponent.kind === 'person' ? 0 : 1)
  const index = bots.findIndex(({ id }) => id === opponent.id)
  // A bot that only old records have follows the others, by its strength.
  return index >= 0 ? index : bots.length - 0.9 + (opponent.strength ?? 0) / 2
}
