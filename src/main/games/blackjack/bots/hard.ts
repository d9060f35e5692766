import type { BotSpec } from '../../bot'
import { GODS } from '../../personas'
import { solvedFor } from './solved'

export const hard: BotSpec<'blackjack'> = {
  id: 'hard',
  persona: {
    ...GODS.hard,
    style: {
      en: 'Weighs his hand against your up card, and never misjudges it.',
      ru: 'Взвешивает свою руку против вашей открытой карты и не ошибается.',
    },
  },
  create: solvedFor('contest'),
}
