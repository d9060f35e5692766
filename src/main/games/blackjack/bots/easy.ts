import type { BotSpec } from '../../bot'
import { GODS } from '../../personas'
import { standingOn } from './threshold'

export const easy: BotSpec<'blackjack'> = {
  id: 'easy',
  persona: {
    ...GODS.easy,
    style: {
      en: 'Lies in wait and never busts: stands on 12 or more.',
      ru: 'Выжидает и не перебирает: останавливается с 12 очков.',
    },
  },
  create: standingOn(12),
}
