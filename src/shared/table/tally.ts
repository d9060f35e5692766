import { recordOf, sum } from '../platform/collections'
import type { Seat } from './seats'

export const OUTCOMES = ['wins', 'draws', 'losses'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** How much of each outcome one side has: in games, or as shares of one. */
export type Tally = Record<Outcome, number>

export function outcomeFor(seat: Seat, winner: Seat | null): Outcome {
  if (winner === null) return 'draws'
  return winner === seat ? 'wins' : 'losses'
}

export function gamesIn({ wins, draws, losses }: Tally): number {
  return wins + draws + losses
}

/** With no arguments, an empty tally. */
export function addTallies(...tallies: Tally[]): Tally {
  return recordOf(OUTCOMES, (outcome) => sum(tallies.map((tally) => tally[outcome])))
}

/** The same games, from the other side. */
export function reversed({ wins, draws, losses }: Tally): Tally {
  return { wins: losses, draws, losses: wins }
}
