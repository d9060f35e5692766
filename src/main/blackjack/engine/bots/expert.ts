import type { BotSpec } from '../../../table/engine/bot'
import { solvedFor } from './solved'

export const expert: BotSpec<'blackjack'> = {
  id: 'expert',
  face: 'thoth',
  tableOnly: true,
  create: solvedFor('table'),
}
