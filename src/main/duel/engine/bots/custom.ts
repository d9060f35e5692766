import type { BotSpec } from '../../../table/engine/bot'
import { expert } from './expert'
import { medium } from './medium'

export const custom: BotSpec<'duel'> = {
  id: 'custom',
  face: 'sphinx',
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
