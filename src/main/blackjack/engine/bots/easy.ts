import type { BotSpec } from '../../../table/engine/bot'
import { standingOn } from './threshold'

export const easy: BotSpec<'blackjack'> = {
  id: 'easy',
  face: 'sobek',
  create: standingOn(12),
}
