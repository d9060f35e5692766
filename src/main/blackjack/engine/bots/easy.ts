import type { BotSpec } from '../../../table/engine/bot'
import { thresholdBot } from './threshold'

export const easy: BotSpec<'blackjack'> = {
  id: 'easy',
  face: 'sobek',
  create: thresholdBot(12),
}
