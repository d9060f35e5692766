import type { Pair, Seat } from '../table/seats'
import type { Tally } from '../table/tally'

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
  /** The seat that has gone over 21, if any. */
  bust: Seat | null
  first: Seat
  /** Null once the round is over, and both hands are open to all. */
  turn: Seat | null
}

export type BlackjackEvent =
  | { type: 'hit'; seat: Seat; card: Card | null }
  | { type: 'stood'; seat: Seat }
  | { type: 'bust'; seat: Seat }
  | { type: 'showdown' }

export interface ScriptCard {
  rank: Rank
  suit: Suit
}

export interface BlackjackScriptState {
  hand: ScriptCard[]
  points: number
  opponentCard: ScriptCard
}

/** The chances of each move, as shares of one. Those of a hit assume the best play after it. */
export interface Advice extends Record<BlackjackMove, Tally> {
  best: BlackjackMove
}

/** One move of a finished round, as the coach sees it. */
export interface Decision {
  /** Its index among the moves of both players. */
  index: number
  /** The player's cards and total before the move. */
  hand: readonly Card[]
  total: Total
  move: BlackjackMove
  advice: Advice
  /** The expected result given up, in percentage points: 0 for the best move. */
  cost: number
}

/** A finished round, from one seat. Results count 100 for a win and 50 for a draw. */
export interface Review {
  /** The expected result of the best play, from what the seat saw of the deal. */
  expected: number
  decisions: readonly Decision[]
  /** The decisions that cost more than one percentage point. */
  mistakes: readonly Decision[]
}
