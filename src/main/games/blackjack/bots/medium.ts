import type { BotSpec } from '../../bot'
import { GODS } from '../../personas'
import { standingOn } from './threshold'

export const medium: BotSpec<'blackjack'> = {
  id: 'medium',
  persona: {
    ...GODS.medium,
    style: {
      en: 'Curious, but careful: stands on 15 or more.',
      ru: 'Любопытна, но осторожна: останавливается с 15 очков.',
    },
  },
  create: standingOn(15),
}
