import type { Random } from '../../../platform/random'
import type { Mix } from '../solver/matrix-game'

export function sampleIndex(mix: Mix, random: Random): number {
  let roll = random.fraction()
  const cardIndex = mix.findIndex((chance) => (roll -= chance) < 0)
  return cardIndex >= 0 ? cardIndex : mix.findLastIndex((chance) => chance > 0)
}
