import type { BotSpec } from '../../../table/engine/bot'
import { easy } from './easy'
import { expert } from './expert'
import { hard } from './hard'
import type { KnownMixBot } from './known-mix-bot'
import { levelBots } from './levels'
import { medium } from './medium'

export const knownMixBots: readonly KnownMixBot[] = [easy, medium, hard]

/** The classic styles and then the ladder, each from the weakest to the strongest. */
export const duelBots: readonly BotSpec<'duel'>[] = [...knownMixBots, expert, ...levelBots]
