import type { BotSpec } from '../../../table/engine/bot'
import { thresholdBot } from './threshold'

export const medium: BotSpec<'blackjack'> = {
  id: 'medium',
  face: 'bastet',
  create: thresholdBot(15),
}
