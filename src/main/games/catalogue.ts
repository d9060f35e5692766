import type { GameId } from '../../shared/games'
import { blackjackBots } from './blackjack/bots'
import { blackjack } from './blackjack/rules'
import type { BotSpec } from './bot'
import { duelBots } from './duel/bots'
import { duel } from './duel/rules'
import type { Game } from './game'

/** Every card game, with its built-in bots. */
export const GAMES: { [G in GameId]: { rules: Game<G>; bots: readonly BotSpec<G>[] } } = {
  duel: { rules: duel, bots: duelBots },
  blackjack: { rules: blackjack, bots: blackjackBots },
}
