import type { CardGame } from '../table/engine/card-game'
import { blackjackBots } from './engine/bots'
import { advise, review, summarise, warmUp } from './engine/coach'
import { findLeaks } from './engine/leaks'
import { milestones } from './engine/milestones'
import { protocol } from './engine/protocol'
import { blackjack as rules } from './engine/rules'
import { MAX_POINTS } from './engine/total'

export const blackjack: CardGame<'blackjack'> = {
  rules,
  bots: blackjackBots,
  matches: { lengths: [1, 5, 11, 21, null], defaultLength: 5 },
  freeMoves: 0,
  margin: (own, theirs) => own - theirs,
  isBust: (points) => points > MAX_POINTS,
  chanceCauses: ['start', 'luck'],
  milestones,
  // The length and the margin each find an edge of 1%, 99 times in 100.
  arena: {
    ...protocol,
    defaultGames: 200_000,
    minGames: 2_000,
    levelMargin: 0.008,
    typicalGames: 10_000,
    fairDeals: true,
    leakSampleGames: 100_000,
    findLeaks,
  },
  coach: {
    advise,
    review: ({ transcript, seat }, readResource) => review(transcript, seat, readResource),
    reviewsUnfinished: false,
    summarise,
    warmUp,
  },
}
