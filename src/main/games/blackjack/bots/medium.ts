import type { BotSpec } from '../../bot'
import { standingOn } from './threshold'

export const medium: BotSpec<'blackjack'> = {
  id: 'medium',
  face: 'bastet',
  create: standingOn(15),
}
