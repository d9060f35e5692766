import type { GameId } from '../shared/games'
import { blackjack } from './blackjack'
import { duel } from './duel'
import type { CardGame } from './table/engine/card-game'

export const GAMES: { [G in GameId]: CardGame<G> } = { duel, blackjack }

/** For code that serves every game alike. */
export function gameOf(id: GameId): CardGame<GameId> {
  return GAMES[id]
}
