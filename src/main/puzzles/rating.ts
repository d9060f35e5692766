import { MAX_RATING, MIN_RATING, type Progress } from '../../shared/puzzles/progress-schema'

export const FIRST_RATING = 1000
/** The most that one puzzle can move a rating. It starts large, so that a newcomer soon finds their level. */
const STEP = { first: 96, lessEach: 4, least: 32 }

/** Elo's rule, but for the chance of a lucky guess among `choices` moves, so that guessing does not pay. */
export function ratingAfter(
  { rating, tried }: Pick<Progress, 'rating' | 'tried'>,
  { difficulty, choices, solved }: { difficulty: number; choices: number; solved: boolean },
): number {
  const knows = 1 / (1 + 10 ** ((difficulty - rating) / 400))
  const expected = knows + (1 - knows) / choices
  const step = Math.max(STEP.least, STEP.first - STEP.lessEach * tried)
  return Math.min(MAX_RATING, Math.max(MIN_RATING, rating + Math.round(step * (Number(solved) - expected))))
}
