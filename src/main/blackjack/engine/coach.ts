import type { Advice, BlackjackView, Chances, Decision, Review } from '../../../shared/blackjack/types'
import { sum } from '../../../shared/platform/collections'
import type { Transcript } from '../../../shared/table/results'
import { other, type Seat } from '../../../shared/table/seats'
import { Random } from '../../platform/random'
import type { ReadResource } from '../../table/engine/bot'
import type { ReviewSummary } from '../../table/engine/card-game'
import { holdingOf, lagOf, spotOf } from './holding'
import { blackjack } from './rules'
import { handsWith } from './solver/hands'
import { withSlips } from './solver/plan'
import { bestMove, Reply } from './solver/reply'
import { tableFor } from './tables'

/** A decision that costs more percentage points than this is a mistake. */
const TOLERANCE = 1
const WARM_UP_DEALS = 6

function expectedResult({ win, draw }: Chances): number {
  return 100 * win + 50 * draw
}

/** The slips explain a rival who has done what Expert never would. */
function replyToExpert(view: BlackjackView, seat: Seat, readResource: ReadResource): Reply {
  const { hands, hand, rivalUp } = holdingOf(view, seat)
  const expert = tableFor('table', readResource).strategy(rivalUp, hands.up)
  const matchup = { hands, rival: handsWith(rivalUp), rivalPlan: withSlips(expert) }
  return new Reply(matchup, 'table', bestMove, { held: hands.futuresOf(hand), lags: [lagOf(view, seat)] })
}

function adviceFrom(reply: Reply, view: BlackjackView, seat: Seat): Advice {
  const spot = spotOf(holdingOf(view, seat), view, seat)
  const hit = reply.ofHitting(spot)
  const stand = reply.ofStanding(spot)
  return { hit, stand, best: expectedResult(hit) > expectedResult(stand) ? 'hit' : 'stand' }
}

/** The chances of each move against Expert's play, for the seat whose turn it is, from its view alone. */
export function advise(view: BlackjackView, seat: Seat, readResource: ReadResource): Advice {
  if (view.turn !== seat) throw new Error(`It is not the turn of seat ${seat}`)
  return adviceFrom(replyToExpert(view, seat, readResource), view, seat)
}

/** Judges each of a seat's moves by what it knew at the time, and never by the cards that came. */
export function review(transcript: Transcript<'blackjack'>, seat: Seat, readResource: ReadResource): Review {
  let state = blackjack.start(transcript.deal, transcript.first)
  const dealt = blackjack.view(state, seat)
  const reply = replyToExpert(dealt, seat, readResource)
  const decisions: Decision[] = []
  transcript.moves.forEach((move, index) => {
    if (state.turn === seat) {
      const advice = adviceFrom(reply, blackjack.view(state, seat), seat)
      const cost = expectedResult(advice[advice.best]) - expectedResult(advice[move])
      decisions.push({ index, hand: state.hands[seat], total: state.totals[seat], move, advice, cost })
    }
    state = blackjack.apply(state, move)
  })
  return {
    expected: expectedResult(reply.ofDeal(lagOf(dealt, seat), [holdingOf(dealt, seat).hand])),
    decisions,
    mistakes: decisions.filter(({ cost }) => cost > TOLERANCE),
  }
}

export async function summarise(
  reviewFor: (seat: Seat) => Promise<Review>,
  seat: Seat,
  result: number | null,
): Promise<ReviewSummary> {
  const yours = await reviewFor(seat)
  const theirs = await reviewFor(other(seat))
  const [yourCost, theirCost] = [yours, theirs].map(({ decisions }) => sum(decisions.map(({ cost }) => cost)))
  const { expected: start, decisions, mistakes } = yours
  const accuracy = decisions.length > 0 ? 100 * (1 - mistakes.length / decisions.length) : null
  // A round that was given up has no showdown, so luck has no part in it.
  return { start, yourCost, theirCost, end: result ?? start - yourCost + theirCost, accuracy }
}

/** Advice is several times slower until V8 has optimised its code. */
export function warmUp(readResource: ReadResource): void {
  const random = new Random()
  for (let deal = 0; deal < WARM_UP_DEALS; deal++) {
    advise(blackjack.view(blackjack.start(blackjack.deal(random), 0), 0), 0, readResource)
  }
}
