import { isGameWon, type MilestoneSpec } from '../../table/engine/card-game'
import { expert } from './bots/expert'
import { MAX_POINTS } from './total'

export const milestones: readonly MilestoneSpec<'blackjack'>[] = [
  { id: 'firstWin', isReachedBy: isGameWon },
  { id: 'eightInRow', isReachedBy: ({ winStreak }) => winStreak >= 8 },
  { id: 'soundRun', isReachedBy: ({ soundStreak }) => soundStreak >= 25 },
  {
    id: 'expertMatch',
    isReachedBy: ({ isMatch, outcome, bot }) => isMatch && outcome === 'wins' && bot === expert.id,
  },
  { id: 'bothTwentyOne', isReachedBy: ({ own, theirs }) => own === MAX_POINTS && theirs === MAX_POINTS },
  { id: 'lowWin', isReachedBy: (round) => isGameWon(round) && round.own <= 15 && round.theirs <= MAX_POINTS },
]
