import type { Pair, Seat } from './seats'

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const
export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const
export type Rank = (typeof RANKS)[number]
export type Suit = (typeof SUITS)[number]

/** 0 to 51: the clubs from ace to king, then the diamonds, hearts and spades. */
export type Card = number

export function rankOf(card: Card): Rank {
  return RANKS[card % RANKS.length]
}

export function suitOf(card: Card): Suit {
  return SUITS[Math.floor(card / RANKS.length)]
}

export type BlackjackMove = 'hit' | 'stand'

export interface Total {
  points: number
  /** Whether an ace is counting 11. */
  soft: boolean
}

export interface BlackjackView {
  /** The up card, then the rest as dealt. A card that the viewer may not know is null. */
  hands: Pair<readonly (Card | null)[]>
  /** Null for a hand that the viewer may not know. */
  totals: Pair<Total | null>
  stood: Pair<boolean>
  first: Seat
  /** Null once the round is over, and both hands are open to all. */
  turn: Seat | null
}

export type BlackjackEvent =
  | { type: 'hit'; seat: Seat; card: Card | null }
  | { type: 'stood'; seat: Seat }
  | { type: 'bust'; seat: Seat }
  | { type: 'showdown' }
