import type { BotSpec } from '../../../table/engine/bot'
import { custom } from './custom'
import { easy } from './easy'
import { expert } from './expert'
import { hard } from './hard'
import { medium } from './medium'
import type { OpenBot } from './open-bot'

export const openBots: readonly OpenBot[] = [easy, medium, hard]

/** From the weakest to the strongest, and then the one whose strength is chosen. */
export const duelBots: readonly BotSpec<'duel'>[] = [...openBots, expert, custom]
