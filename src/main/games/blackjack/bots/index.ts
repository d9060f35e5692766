import type { BotSpec } from '../../bot'
import { easy } from './easy'
import { medium } from './medium'

/** From the weakest to the strongest. */
export const blackjackBots: readonly BotSpec<'blackjack'>[] = [easy, medium]
