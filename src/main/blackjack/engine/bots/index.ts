import type { BotSpec } from '../../../table/engine/bot'
import { easy } from './easy'
import { expert } from './expert'
import { hard } from './hard'
import { medium } from './medium'

/** From the weakest to the strongest. */
export const blackjackBots: readonly BotSpec<'blackjack'>[] = [easy, medium, hard, expert]
