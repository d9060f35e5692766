import { GODS } from '../../personas'
import type { OpenBot } from './open-bot'

export const medium: OpenBot = {
  id: 'medium',
  persona: {
    ...GODS.medium,
    style: {
      en: 'Plays on a whim: any card is as likely.',
      ru: 'Играет по настроению: может выпасть любая карта.',
    },
  },
  mix: ({ mine }) => mine.map(() => 1 / mine.length),
  create: ({ seat, random }) => ({ move: ({ hands }) => random.pick(hands[seat]) }),
}
