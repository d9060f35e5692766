import type { GameId } from '../../shared/games'
import { pairFor, type Seat } from '../../shared/table/seats'
import { appState } from '../app/app-state.svelte'
import { labelOf, type SeatLabels } from '../table/seat-labels'

/** The player, and the god who has solved the games. */
export function puzzleLabels(game: GameId, seat: Seat): SeatLabels {
  const player = labelOf(game, { kind: 'person', id: appState.players.active })
  const opponent = { ...labelOf(game, { kind: 'bot', id: 'expert' }), level: '' }
  return { occupants: pairFor(seat, player, opponent), mode: 'solo', you: seat, near: seat }
}
