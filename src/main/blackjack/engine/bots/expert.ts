import type { BotSpec } from '../../../table/engine/bot'
import { solvedBot } from './solved'

export const expert: BotSpec<'blackjack'> = {
  id: 'expert',
  face: 'thoth',
  tableOnly: true,
  create: solvedBot('table'),
}
