import type { BotSpec } from '../../../table/engine/bot'
import { solvedFor } from './solved'

export const hard: BotSpec<'blackjack'> = {
  id: 'hard',
  face: 'anubis',
  create: solvedFor('contest'),
}
