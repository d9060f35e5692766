import type { GameId } from '../shared/games'
import { blackjack } from './games/blackjack'
import type { CardGame } from './games/card-game'
import { duel } from './games/duel'

export const GAMES: { [G in GameId]: CardGame<G> } = { duel, blackjack }

/** For code that serves every game alike. */
export function gameOf(id: GameId): CardGame<GameId> {
  return GAMES[id]
}
