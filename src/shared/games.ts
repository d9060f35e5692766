import type { BlackjackEvent, BlackjackMove, BlackjackView, Card } from './blackjack'
import type { DuelEvent, DuelView } from './duel'
import type { Pair, Seat } from './seats'

export const GAME_IDS = ['duel', 'blackjack'] as const
export type GameId = (typeof GAME_IDS)[number]

interface GameTypes {
  /** A duel leaves nothing to chance. */
  duel: { deal: null; move: number; view: DuelView; event: DuelEvent }
  /** The deal is the deck's order, top card first. */
  blackjack: { deal: readonly Card[]; move: BlackjackMove; view: BlackjackView; event: BlackjackEvent }
}

export type Deal<G extends GameId> = GameTypes[G]['deal']
export type Move<G extends GameId> = GameTypes[G]['move']
export type View<G extends GameId> = GameTypes[G]['view']
export type GameEvent<G extends GameId> = GameTypes[G]['event']

/** All that is needed to replay a game without a generator or a bot. */
export interface Transcript<G extends GameId = GameId> {
  deal: Deal<G>
  first: Seat
  moves: readonly Move<G>[]
}

export interface Result {
  /** Null for a draw. */
  winner: Seat | null
  /** Penalty points in a duel, hand totals in blackjack. */
  points: Pair<number>
}

/** The score of a run of games between the same two seats. */
export interface Series {
  /** Who moved first in the first game. */
  opener: Seat
  wins: Pair<number>
  draws: number
}
