import type { BlackjackView, Card } from '../../../shared/blackjack/types'
import { other, type Seat } from '../../../shared/table/seats'
import { handsWith, type Hands, type Lag } from './solver/hands'
import { valueOf } from './total'

/** All that the contest view holds, in the solver's terms. */
interface Holding {
  hands: Hands
  hand: number
  rivalUp: number
}

function isKnown(card: Card | null): card is Card {
  return card !== null
}

export function holdingOf(view: BlackjackView, seat: Seat): Holding {
  const cards = view.hands[seat]
  const [rivalUp] = view.hands[other(seat)]
  if (!cards.every(isKnown) || rivalUp === null) throw new Error(`This view hides the cards of seat ${seat}`)
  const hands = handsWith(valueOf(cards[0]))
  return { hands, hand: hands.find(cards), rivalUp: valueOf(rivalUp) }
}

export function lagOf({ first }: BlackjackView, seat: Seat): Lag {
  return first === seat ? 0 : 1
}

/** Adds what only the table view holds, for a seat whose turn it is. */
export function spotOf({ hands, hand }: Holding, view: BlackjackView, seat: Seat): number {
  return hands.spot(hand, lagOf(view, seat), view.hands[other(seat)].length)
}
