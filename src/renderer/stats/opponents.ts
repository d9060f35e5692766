import type { GameId } from '../../shared/games'
import { levelOf, type Level } from '../../shared/table/ladder'
import type { Occupant } from '../../shared/table/schemas'
import { appState } from '../app/app-state.svelte'
import { gameMessages, t } from '../locales'
import { labelOf, type OccupantLabel } from '../table/seat-labels'

function levelAgainst(game: GameId, { kind, id }: Occupant): Level | undefined {
  return kind === 'bot' ? levelOf(appState.games[game].ladder, id) : undefined
}

export function opponentLabel(game: GameId, opponent: Occupant): OccupantLabel {
  const label = labelOf(game, opponent)
  return opponent.kind === 'person' ? { ...label, level: t.stats.hotseat } : label
}

/** A level of the ladder that plays just as another bot does is counted as that bot. */
export function canonical(game: GameId, opponent: Occupant): Occupant {
  const twin = levelAgainst(game, opponent)?.sameAs
  return twin ? { kind: 'bot', id: twin } : opponent
}

/** For a `canonical` opponent: it also names the level that is counted with them. */
export function jointLabel(game: GameId, opponent: Occupant): OccupantLabel {
  const label = opponentLabel(game, opponent)
  const level = levelAgainst(game, opponent)
  if (!level?.sameAs) return label
  return { ...label, level: t.stats.bothLevels(label.level, gameMessages(game).bots[level.id].level) }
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
