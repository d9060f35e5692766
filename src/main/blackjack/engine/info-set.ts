import type { BlackjackView, Card } from '../../../shared/blackjack/types'
import { other, type Seat } from '../../../shared/table/seats'
import { handsWith, type Hands, type TurnOrder } from './solver/hands'
import { valueOf } from './total'

/** A player's hand as the solver numbers it, and the opponent's up card: all that the contest view shows. */
interface IndexedHand {
  hands: Hands
  hand: number
  opponentUp: number
}

function isKnown(card: Card | null): card is Card {
  return card !== null
}

export function indexedHandOf(view: BlackjackView, seat: Seat): IndexedHand {
  const cards = view.hands[seat]
  const [opponentUp] = view.hands[other(seat)]
  if (!cards.every(isKnown) || opponentUp === null)
    throw new Error(`This view hides the cards of seat ${seat}`)
  const hands = handsWith(valueOf(cards[0]))
  return { hands, hand: hands.find(cards), opponentUp: valueOf(opponentUp) }
}

export function turnOrderOf({ first }: BlackjackView, seat: Seat): TurnOrder {
  return first === seat ? 0 : 1
}

/** The information set of the seat whose turn it is. It needs the table view. */
export function infoSetOf({ hands, hand }: IndexedHand, view: BlackjackView, seat: Seat): number {
  return hands.infoSet(hand, turnOrderOf(view, seat), view.hands[other(seat)].length)
}
