import type { BotSpec } from '../../bot'

export const easy: BotSpec<'duel'> = {
  id: 'easy',
  persona: {
    face: 'sobek',
    name: { en: 'Sobek', ru: 'Себек' },
    level: { en: 'Easy', ru: 'Лёгкий' },
    style: {
      en: 'All teeth: always plays his highest card.',
      ru: 'Идёт напролом: всегда кладёт старшую карту.',
    },
  },
  create: ({ seat }) => ({ move: ({ hands }) => hands[seat][hands[seat].length - 1] }),
}
