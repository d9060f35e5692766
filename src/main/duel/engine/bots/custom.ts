import type { BotSpec } from '../../../table/engine/bot'
import { expert } from './expert'
import { medium } from './medium'

export const custom: BotSpec<'duel'> = {
  id: 'custom',
  face: 'sphinx',
  tableOnly: true,
  learns: true,
  adjustable: true,
  create(inputs) {
    const { random, strength = 0.5 } = inputs
    const [strong, weak] = [expert.create(inputs), medium.create(inputs)]
    return {
      move: (view) => (random.fraction() < strength ? strong : weak).move(view),
      onResult: strong.onResult,
    }
  },
}
