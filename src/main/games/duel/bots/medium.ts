import type { BotSpec } from '../../bot'
import { GODS } from '../../personas'

export const medium: BotSpec<'duel'> = {
  id: 'medium',
  persona: {
    ...GODS.medium,
    style: {
      en: 'Plays on a whim: any card is as likely.',
      ru: 'Играет по настроению: может выпасть любая карта.',
    },
  },
  create: ({ seat, random }) => ({ move: ({ hands }) => random.pick(hands[seat]) }),
}
