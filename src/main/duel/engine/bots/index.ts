import type { BotSpec } from '../../../table/engine/bot'
import { custom } from './custom'
import { easy } from './easy'
import { expert } from './expert'
import { hard } from './hard'
import type { KnownMixBot } from './known-mix-bot'
import { medium } from './medium'

export const knownMixBots: readonly KnownMixBot[] = [easy, medium, hard]

/** From the weakest to the strongest, and then the one whose strength is chosen. */
export const duelBots: readonly BotSpec<'duel'>[] = [...knownMixBots, expert, custom]
