import type { BotSpec } from '../../bot'

export const medium: BotSpec<'duel'> = {
  id: 'medium',
  persona: {
    face: 'bastet',
    name: { en: 'Bastet', ru: 'Бастет' },
    level: { en: 'Medium', ru: 'Средний' },
    style: {
      en: 'Plays on a whim: any card is as likely.',
      ru: 'Играет по настроению: может выпасть любая карта.',
    },
  },
  create: ({ seat, random }) => ({ move: ({ hands }) => random.pick(hands[seat]) }),
}
