import type { OpenBot } from './open-bot'

export const medium: OpenBot = {
  id: 'medium',
  face: 'bastet',
  mix: ({ mine }) => mine.map(() => 1 / mine.length),
  create: ({ seat, random }) => ({ move: ({ hands }) => random.pick(hands[seat]) }),
}
