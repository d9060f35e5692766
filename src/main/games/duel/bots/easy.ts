import { GODS } from '../../personas'
import type { OpenBot } from './open-bot'

export const easy: OpenBot = {
  id: 'easy',
  persona: {
    ...GODS.easy,
    style: {
      en: 'All teeth: always plays his highest card.',
      ru: 'Идёт напролом: всегда кладёт старшую карту.',
    },
  },
  mix: ({ mine }) => mine.map((_, place) => (place === mine.length - 1 ? 1 : 0)),
  create: ({ seat }) => ({ move: ({ hands }) => hands[seat][hands[seat].length - 1] }),
}
