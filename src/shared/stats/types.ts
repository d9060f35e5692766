import type { GameId } from '../games'
import { sum } from '../platform/collections'
import type { Wallet } from '../slots/wallet-schema'
import type { Seat } from '../table/seats'
import type { GameRecord } from './record-schema'
import type { GameTotals, Tally, Totals } from './totals-schema'

export const OUTCOMES = ['wins', 'draws', 'losses'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** Every game is counted under `all`, and under one of the other two. */
export const SCOPES = ['all', 'unaided', 'coached'] as const
export type Scope = (typeof SCOPES)[number]

/** Each run of results that has a score and streaks of its own. */
export const SERIES = [...SCOPES, 'matches'] as const
export type SeriesName = (typeof SERIES)[number]

/** What a result is made of. The parts add up to the result minus a draw. */
export const CAUSES = ['start', 'luck', 'yours', 'theirs', 'conceded'] as const
export type Cause = (typeof CAUSES)[number]

/** Causes are whole thousandths of a win, so that their sums stay exact. */
export const ONE_WIN = 1000

/** What each outcome is worth, in halves of a win. */
export const HALVES: Record<Outcome, number> = { wins: 2, draws: 1, losses: 0 }

/** What can be reset, each alone. */
export type StatsPart = GameId | 'slots'

/** A finished game, and the seat that the player had in it. */
export interface PastEntry extends GameRecord {
  seat: Seat
}

export interface Stats {
  totals: Totals
  wallet: Wallet
  /** Whether any game still waits for its review. */
  waiting: boolean
}

export function outcomeFor(seat: Seat, winner: Seat | null): Outcome {
  if (winner === null) return 'draws'
  return winner === seat ? 'wins' : 'losses'
}

export function sizeOf({ wins, draws, losses }: Tally): number {
  return wins + draws + losses
}

export function joined(...tallies: Tally[]): Tally {
  const sum = (outcome: Outcome): number => tallies.reduce((total, tally) => total + tally[outcome], 0)
  return { wins: sum('wins'), draws: sum('draws'), losses: sum('losses') }
}

/** The record against every opponent together. */
export function overall({ rivalries, others }: GameTotals, series: SeriesName): Tally {
  return joined(others[series], ...rivalries.map(({ tallies }) => tallies[series]))
}

/** The part of a result that was chance, given which causes are chance in that game. */
export function luckOf(chanceCauses: readonly Cause[], causes: Record<Cause, number>): number {
  return sum(chanceCauses.map((cause) => causes[cause]))
}
