import { normalised, type Mix } from '../solver/matrix-game'
import type { RoundState } from '../solver/round-matrix'

/** Where a beginner likes to attack from, with the bottom of the hand at 0 and its top at 1. */
const FAVOURITE_ATTACK = 0.58
/** Leaves every card some chance. */
const LEAST_WEIGHT = 0.02

/**
 * A beginner attacks timidly, from the middle of the hand, and defends with all or nothing, from its ends.
 * Good play is the reverse, so these mistakes cost against any style. They take no notice of the score or of
 * the opponent, so they never aim to lose.
 */
export function beginnerMix({ mine, attacking }: RoundState): Mix {
  return normalised(
    mine.map((_, index) => {
      const place = (index + 0.5) / mine.length
      const liking = attacking ? 1 - Math.abs(place / FAVOURITE_ATTACK - 1) : Math.abs(2 * place - 1)
      return LEAST_WEIGHT + liking ** 3
    }),
  )
}
