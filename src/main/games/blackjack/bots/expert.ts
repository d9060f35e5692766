import type { BotSpec } from '../../bot'
import { GODS } from '../../personas'
import { solvedFor } from './solved'

export const expert: BotSpec<'blackjack'> = {
  id: 'expert',
  persona: {
    ...GODS.expert,
    style: {
      en: 'Reads your every move. Nobody beats him in the long run.',
      ru: 'Читает каждый ваш ход. На дистанции его не обыграть.',
    },
  },
  tableOnly: true,
  create: solvedFor('table'),
}
