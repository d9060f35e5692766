import type { Deal, GameId, Move } from '../games'
import type { Pair, Seat } from './seats'

/** All that is needed to replay a game without a generator or a bot. */
export interface Transcript<G extends GameId = GameId> {
  deal: Deal<G>
  first: Seat
  moves: readonly Move<G>[]
}

export interface Result {
  /** Null for a draw. */
  winner: Seat | null
  /** The game's own, such as penalty points or hand totals. */
  points: Pair<number>
}

/** The score of a run of games between the same two seats. */
export interface Series {
  /** Who moved first in the first game. */
  opener: Seat
  wins: Pair<number>
  draws: number
}
