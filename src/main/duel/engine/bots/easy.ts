import type { OpenBot } from './open-bot'

export const easy: OpenBot = {
  id: 'easy',
  face: 'sobek',
  mix: ({ mine }) => mine.map((_, place) => (place === mine.length - 1 ? 1 : 0)),
  create: ({ seat }) => ({ move: ({ hands }) => hands[seat][hands[seat].length - 1] }),
}
