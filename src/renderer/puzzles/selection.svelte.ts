import type { GameId } from '../../shared/games'
import type { Mistake, PuzzleKind, PuzzleState } from '../../shared/puzzles/types'
import { GAME_IDS } from '../app/app-state.svelte'
import { call } from '../app/bridge'

/** Kept, so that it is the same on coming back to the screen. */
export const selection = $state<{ game: GameId; kind: PuzzleKind }>({ game: GAME_IDS[0], kind: 'daily' })

export function retry(game: GameId, { transcript, seat, move }: Mistake): Promise<PuzzleState> {
  return call('puzzles:retry', { game, transcript, seat, move })
}
