import type { BotSpec } from '../../bot'
import { standingOn } from './threshold'

export const easy: BotSpec<'blackjack'> = {
  id: 'easy',
  face: 'sobek',
  create: standingOn(12),
}
