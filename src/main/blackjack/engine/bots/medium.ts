import type { BotSpec } from '../../../table/engine/bot'
import { standingOn } from './threshold'

export const medium: BotSpec<'blackjack'> = {
  id: 'medium',
  face: 'bastet',
  create: standingOn(15),
}
