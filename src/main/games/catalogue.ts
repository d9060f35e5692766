import type { GameId } from '../../shared/games'
import type { BotSpec } from './bot'
import { duelBots } from './duel/bots'
import { duel } from './duel/rules'
import type { Game } from './game'

/** Every card game, with its built-in bots. */
export const GAMES = {
  duel: { rules: duel, bots: duelBots },
} as unknown as { [G in GameId]: { rules: Game<G>; bots: readonly BotSpec<G>[] } }
