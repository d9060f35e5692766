import type { GameId } from '../../shared/games'
import type { Mistake, PuzzleKind, PuzzleState } from '../../shared/puzzles/types'
import { GAME_IDS } from '../app/app-state.svelte'
import { call } from '../app/bridge'
import { navigation } from '../app/navigation.svelte'

/** Kept, so that it is the same on coming back to the screen. */
export const selection = $state<{ game: GameId; kind: PuzzleKind }>({ game: GAME_IDS[0], kind: 'daily' })

export function retry(game: GameId, { transcript, seat, move }: Mistake): Promise<PuzzleState> {
  return call('puzzles:retry', { game, transcript, seat, move })
}

/** From another screen, opens a mistake as a puzzle. */
export async function practise(game: GameId, mistake: Mistake): Promise<void> {
  await retry(game, mistake)
  Object.assign(selection, { game, kind: 'retry' })
  navigation.go('puzzles')
}
