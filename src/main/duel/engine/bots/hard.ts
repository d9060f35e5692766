import type { Random } from '../../../platform/random'
import { damage } from '../rules'
import type { Standing } from '../solver/dilemma'
import { normalised } from '../solver/matrix-game'
import { standingOf } from '../standings'
import type { OpenBot } from './open-bot'

/** The opponent's cards that it may guess. Their weights are 1, 2, 3 and so on. */
function suspects({ theirs, attacking }: Standing): readonly number[] {
  return attacking ? theirs.slice(Math.floor(theirs.length / 2)) : theirs
}

function guess(cards: readonly number[], random: Random): number {
  let ticket = random.below((cards.length * (cards.length + 1)) / 2)
  let index = 0
  while (ticket > index) ticket -= ++index
  return cards[index]
}

function answer({ mine, lead, attacking }: Standing, guessed: number): number {
  if (attacking) return mine.find((card) => lead + damage(card, guessed) >= 1) ?? mine[0]
  return (
    mine.find((card) => lead - damage(guessed, card) >= 1) ?? mine.find((card) => card >= guessed) ?? mine[0]
  )
}

export const hard: OpenBot = {
  id: 'hard',
  face: 'anubis',
  mix(standing) {
    const weights = standing.mine.map(() => 0)
    suspects(standing).forEach((card, index) => {
      weights[standing.mine.indexOf(answer(standing, card))] += index + 1
    })
    return normalised(weights)
  },
  create: ({ seat, random }) => ({
    move(view) {
      const standing = standingOf(view, seat)
      return answer(standing, guess(suspects(standing), random))
    },
  }),
}
