import type { BotSpec } from '../../bot'
import { expert } from './expert'
import { medium } from './medium'

export const custom: BotSpec<'duel'> = {
  id: 'custom',
  persona: {
    face: 'sphinx',
    name: { en: 'Sphinx', ru: 'Сфинкс' },
    level: { en: 'Custom', ru: 'Свой' },
    style: {
      en: 'Plays like Thoth as often as you choose, and otherwise at random.',
      ru: 'Играет как Тот так часто, как вы решите, а в остальное время наугад.',
    },
  },
  tableOnly: true,
  learns: true,
  adjustable: true,
  create(kit) {
    const { random, strength = 0.5 } = kit
    const [strong, weak] = [expert.create(kit), medium.create(kit)]
    return {
      move: (view) => (random.fraction() < strength ? strong : weak).move(view),
      onResult: strong.onResult,
    }
  },
}
