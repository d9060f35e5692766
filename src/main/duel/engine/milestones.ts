import { ONE_WIN } from '../../../shared/stats/categories'
import { isGameWon, type MilestoneSpec } from '../../table/engine/card-game'
import { ladder } from './bots/levels'

export const milestones: readonly MilestoneSpec<'duel'>[] = [
  { id: 'firstWin', isReachedBy: isGameWon },
  { id: 'fiveInRow', isReachedBy: ({ winStreak }) => winStreak >= 5 },
  { id: 'beatLevelFive', isReachedBy: (duel) => isGameWon(duel) && duel.level >= 5 },
  { id: 'beatExpert', isReachedBy: (duel) => isGameWon(duel) && duel.level === ladder.length },
  { id: 'flawless', isReachedBy: ({ accuracy }) => accuracy === 100 },
  { id: 'againstLuck', isReachedBy: (duel) => isGameWon(duel) && duel.luck <= -ONE_WIN / 2 },
  { id: 'shutout', isReachedBy: (duel) => isGameWon(duel) && duel.own === 0 },
]
