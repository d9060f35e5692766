import type { CardGame } from '../table/engine/card-game'
import { replay } from '../table/engine/rules'
import { duelBots } from './engine/bots'
import { ladder } from './engine/bots/levels'
import { advise, warmUp } from './engine/coach'
import { learn, NO_HABITS } from './engine/habits'
import { findLeaks } from './engine/leaks'
import { milestones } from './engine/milestones'
import { protocol } from './engine/protocol'
import { review } from './engine/review'
import { duel as rules } from './engine/rules'

export const duel: CardGame<'duel'> = {
  rules,
  bots: duelBots,
  ladder,
  matches: null,
  // The first attack stays face down until the defence is laid.
  freeMoves: 1,
  margin: (ownPenalty, theirPenalty) => theirPenalty - ownPenalty,
  // Every duel starts from the same position, so the start does not count as luck.
  chanceCauses: ['luck'],
  learn: (habits, { rounds }, seat) => learn(habits ?? NO_HABITS, rounds, seat),
  milestones,
  // The length and the margin each find an edge of 10%, 99 times in 100.
  arena: {
    ...protocol,
    defaultGames: 2_000,
    minGames: 200,
    levelMargin: 0.08,
    typicalGames: 500,
    fairDeals: false,
    leakSampleGames: 120,
    findLeaks,
  },
  coach: {
    advise,
    review: ({ transcript, seat, opponent }, readResource) =>
      review(rules.view(replay(rules, transcript), seat), seat, opponent, readResource),
    reviewsUnfinished: true,
    warmUp,
    async summarise(reviewFor, seat) {
      const { totals, accuracy } = await reviewFor(seat)
      return { ...totals, accuracy: accuracy.yours }
    },
  },
}
