import type { BotSpec } from '../../bot'
import { GODS } from '../../personas'

export const easy: BotSpec<'duel'> = {
  id: 'easy',
  persona: {
    ...GODS.easy,
    style: {
      en: 'All teeth: always plays his highest card.',
      ru: 'Идёт напролом: всегда кладёт старшую карту.',
    },
  },
  create: ({ seat }) => ({ move: ({ hands }) => hands[seat][hands[seat].length - 1] }),
}
