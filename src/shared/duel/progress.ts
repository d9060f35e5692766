import { ROLES } from './analysis'

/** The first, middle and last four rounds. */
export const STAGES = ['early', 'middle', 'late'] as const

/** A card that was above or below the one that strong play picks most often. */
export const MISTAKE_KINDS = ROLES.flatMap((role) =>
  (['high', 'low'] as const).flatMap((side) => STAGES.map((stage) => `${role} ${side} ${stage}` as const)),
)

/** None counts a game with the coach or a head start, or one that was given up. */
export const MILESTONES = [
  'firstWin',
  'fiveInRow', // Five wins in a row.
  'beatLevelFive', // A win against level 5 of the ladder, or a higher one.
  'beatExpert',
  'flawless', // An accuracy of 100%.
  'againstLuck', // A win in which the guesses cost half a win or more.
  'shutout', // A win with no penalty point taken.
] as const
