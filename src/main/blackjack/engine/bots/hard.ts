import type { BotSpec } from '../../../table/engine/bot'
import { solvedBot } from './solved'

export const hard: BotSpec<'blackjack'> = {
  id: 'hard',
  face: 'anubis',
  create: solvedBot('contest'),
}
