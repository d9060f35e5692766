import type { KnownMixBot } from './known-mix-bot'

export const easy: KnownMixBot = {
  id: 'easy',
  face: 'sobek',
  mix: ({ mine }) => mine.map((_, cardIndex) => (cardIndex === mine.length - 1 ? 1 : 0)),
  create: ({ seat }) => ({ move: ({ hands }) => hands[seat][hands[seat].length - 1] }),
}
