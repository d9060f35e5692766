import type { Advice, BlackjackView, Decision, Review } from '../../../shared/blackjack/types'
import { sumBy } from '../../../shared/platform/collections'
import type { Transcript } from '../../../shared/table/results'
import { other, type Seat } from '../../../shared/table/seats'
import type { Tally } from '../../../shared/table/tally'
import { Random } from '../../platform/random'
import type { ReadResource } from '../../table/engine/bot'
import type { ReviewSummary } from '../../table/engine/card-game'
import { indexedHandOf, infoSetOf, turnOrderOf } from './info-set'
import { blackjack } from './rules'
import { bestMove, Evaluation } from './solver/evaluation'
import { handsWith } from './solver/hands'
import { withRandomErrors } from './solver/policy'
import { loadStrategy } from './stored-strategy'

/** A decision that costs more percentage points than this is a mistake. */
export const MISTAKE_COST = 1
const WARM_UP_DEALS = 6

export function expectedResult({ wins, draws }: Tally): number {
  return 100 * wins + 50 * draws
}

/** Expert is given random errors, so that a move which it would never make still has an explanation. */
function evaluateAgainstExpert(view: BlackjackView, seat: Seat, readResource: ReadResource): Evaluation {
  const { hands, hand, opponentUp } = indexedHandOf(view, seat)
  const expert = loadStrategy('table', readResource).strategy(opponentUp, hands.up)
  const matchup = { hands, opponent: handsWith(opponentUp), opponentPolicy: withRandomErrors(expert) }
  return new Evaluation(matchup, 'table', bestMove, {
    handNumbers: hands.withDescendants(hand),
    turnOrders: [turnOrderOf(view, seat)],
  })
}

function adviceFrom(evaluation: Evaluation, view: BlackjackView, seat: Seat): Advice {
  const infoSet = infoSetOf(indexedHandOf(view, seat), view, seat)
  const hit = evaluation.ofHitting(infoSet)
  const stand = evaluation.ofStanding(infoSet)
  return { hit, stand, best: expectedResult(hit) > expectedResult(stand) ? 'hit' : 'stand' }
}

/** The chances of each move against Expert's play, for the seat whose turn it is, from its view alone. */
export function advise(view: BlackjackView, seat: Seat, readResource: ReadResource): Advice {
  if (view.turn !== seat) throw new Error(`It is not the turn of seat ${seat}`)
  return adviceFrom(evaluateAgainstExpert(view, seat, readResource), view, seat)
}

/** Judges each of a seat's moves by what it knew at the time, and never by the cards that came. */
export function review(transcript: Transcript<'blackjack'>, seat: Seat, readResource: ReadResource): Review {
  let state = blackjack.start(transcript.deal, transcript.first)
  const dealt = blackjack.view(state, seat)
  const evaluation = evaluateAgainstExpert(dealt, seat, readResource)
  const decisions: Decision[] = []
  transcript.moves.forEach((move, index) => {
    if (state.turn === seat) {
      const advice = adviceFrom(evaluation, blackjack.view(state, seat), seat)
      const cost = expectedResult(advice[advice.best]) - expectedResult(advice[move])
      decisions.push({ index, hand: state.hands[seat], total: state.totals[seat], move, advice, cost })
    }
    state = blackjack.apply(state, move)
  })
  return {
    expected: expectedResult(evaluation.ofDeal(turnOrderOf(dealt, seat), [indexedHandOf(dealt, seat).hand])),
    decisions,
    mistakes: decisions.filter(({ cost }) => cost > MISTAKE_COST),
  }
}

export async function summarise(
  reviewFor: (seat: Seat) => Promise<Review>,
  seat: Seat,
  result: number | null,
): Promise<ReviewSummary> {
  const yours = await reviewFor(seat)
  const theirs = await reviewFor(other(seat))
  const [yourCost, theirCost] = [yours, theirs].map(({ decisions }) => sumBy(decisions, ({ cost }) => cost))
  const { expected: start, decisions, mistakes } = yours
  const accuracy = decisions.length > 0 ? 100 * (1 - mistakes.length / decisions.length) : null
  // A resigned round has no result of its own, so it ends where the costs leave it, with no luck.
  return { start, yourCost, theirCost, end: result ?? start - yourCost + theirCost, accuracy }
}

/** Advice is several times slower until V8 has optimised its code. */
export function warmUp(readResource: ReadResource): void {
  const random = new Random()
  for (let deal = 0; deal < WARM_UP_DEALS; deal++) {
    advise(blackjack.view(blackjack.start(blackjack.deal(random), 0), 0), 0, readResource)
  }
}
