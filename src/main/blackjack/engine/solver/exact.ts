import type { Chances } from '../../../../shared/blackjack/types'
import type { Pair } from '../../../../shared/table/seats'
import { DECK } from '../rules'
import { COPIES, handsWith, LAGS, VALUES } from './hands'
import type { Strategy } from './plan'
import { bestMove, Reply, type Sight } from './reply'
import type { Matchup } from './standing'

/** A player's chances in a whole round: when moving first, and when moving second. */
type RoundChances = Pair<Chances>

function overUpCards(rival: Strategy, replyIn: (matchup: Matchup) => Reply): RoundChances {
  const sums: RoundChances = [
    { win: 0, draw: 0, loss: 0 },
    { win: 0, draw: 0, loss: 0 },
  ]
  for (const up of VALUES) {
    for (const rivalUp of VALUES) {
      const ways = COPIES[up] * (COPIES[rivalUp] - Number(up === rivalUp))
      const share = ways / (DECK.length * (DECK.length - 1))
      const reply = replyIn({
        hands: handsWith(up),
        rival: handsWith(rivalUp),
        rivalPlan: rival(rivalUp, up),
      })
      for (const lag of LAGS) {
        const { win, draw, loss } = reply.ofDeal(lag)
        sums[lag].win += share * win
        sums[lag].draw += share * draw
        sums[lag].loss += share * loss
      }
    }
  }
  return sums
}

/** The exact chances of one strategy against another. */
export function meeting(strategy: Strategy, rival: Strategy): RoundChances {
  return overUpCards(rival, (matchup) => {
    const plan = strategy(matchup.hands.up, matchup.rival.up)
    return new Reply(matchup, 'table', (_gain, spot) => plan[spot])
  })
}

/** The exact chances of the best play against a strategy, for a player with this sight. */
export function bestReply(rival: Strategy, sight: Sight): RoundChances {
  return overUpCards(rival, (matchup) => new Reply(matchup, sight, bestMove))
}

/** Wins minus losses a round, over both seats. For a best reply, this is the rival's exploitability. */
export function edge([first, second]: RoundChances): number {
  return (first.win - first.loss + second.win - second.loss) / 2
}
