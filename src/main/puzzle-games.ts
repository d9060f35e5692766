import type { GameId } from '../shared/games'
import { blackjackPuzzles } from './blackjack/engine/puzzles'
import { duelPuzzles } from './duel/engine/puzzles'
import type { GamePuzzles } from './table/engine/game-puzzles'

const GAME_PUZZLES: { [G in GameId]: GamePuzzles<G> } = { duel: duelPuzzles, blackjack: blackjackPuzzles }

export function puzzlesOf(game: GameId): GamePuzzles<GameId> {
  return GAME_PUZZLES[game]
}
