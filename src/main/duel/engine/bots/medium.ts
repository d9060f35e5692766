import type { KnownMixBot } from './known-mix-bot'

export const medium: KnownMixBot = {
  id: 'medium',
  face: 'bastet',
  mix: ({ mine }) => mine.map(() => 1 / mine.length),
  create: ({ seat, random }) => ({ move: ({ hands }) => random.pick(hands[seat]) }),
}
