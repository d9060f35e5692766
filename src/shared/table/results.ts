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

/** The matches that two people can play of a game that otherwise stands alone. */
export const BEST_OF_LENGTHS = [3, 5, 7] as const

/** A best-of match goes to whoever wins this many games first. Draws do not count. */
export function winsNeeded(bestOf: number): number {
  return Math.ceil(bestOf / 2)
}

export const MAX_HEAD_START = 10

/** One seat begins every game ahead, by so many of the game's own points. */
export interface HeadStart {
  seat: Seat
  points: number
}
