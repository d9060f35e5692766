import type { PortraitId } from '../../../../shared/players/portraits'
import type { Ladder } from '../../../../shared/table/ladder'
import type { BotSpec } from '../../../table/engine/bot'
import { beginnerMix } from './beginner'
import { expert } from './expert'
import { sampleIndex } from './sample-index'

/**
 * `skill` is the chance of playing Expert's card instead of a beginner's. `rating` is what
 * `npm run bench -- ladder` measures, so run it again after any change to how a level plays.
 */
const LEVELS: readonly { face: PortraitId; skill: number; rating: number }[] = [
  { face: 'heqet', skill: 0, rating: 1000 },
  { face: 'khepri', skill: 0.14, rating: 1159 },
  { face: 'hathor', skill: 0.24, rating: 1264 },
  { face: 'khnum', skill: 0.34, rating: 1351 },
  { face: 'serqet', skill: 0.42, rating: 1425 },
  { face: 'wadjet', skill: 0.51, rating: 1500 },
  { face: 'nekhbet', skill: 0.6, rating: 1575 },
  { face: 'sekhmet', skill: 0.7, rating: 1654 },
  { face: 'ra', skill: 0.83, rating: 1772 },
  { face: 'thoth', skill: 1, rating: 1945 },
]

function withSkill(skill: number): BotSpec<'duel'>['create'] {
  return (inputs) => {
    const { seat, random } = inputs
    const strong = expert.create(inputs)
    return {
      move(view) {
        if (random.fraction() < skill) return strong.move(view)
        return view.hands[seat][sampleIndex(beginnerMix(view, seat), random)]
      },
      onResult: strong.onResult,
    }
  }
}

export const levelBots: readonly BotSpec<'duel'>[] = LEVELS.map(({ face, skill }, index) => ({
  id: `level-${index + 1}`,
  face,
  learns: skill > 0,
  create: skill === 1 ? expert.create : withSkill(skill),
}))

export const ladder: Ladder = LEVELS.map(({ skill, rating }, index) => ({
  id: levelBots[index].id,
  rating,
  ...(skill === 1 && { sameAs: expert.id }),
}))
