import type { BotSpec } from '../../bot'
import { easy } from './easy'
import { hard } from './hard'
import { medium } from './medium'

/** From the weakest to the strongest. */
export const duelBots: readonly BotSpec<'duel'>[] = [easy, medium, hard]
