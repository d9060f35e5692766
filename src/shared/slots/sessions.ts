import type { Machine, Range } from './machine'
import { isShortRun, rtpRange, type Confidence, type Odds } from './odds'

export const DEFAULT_SESSIONS = 100_000
export const MAX_SESSIONS = 10_000_000
export const MAX_SESSION_SPINS = 10_000_000
/** In credits. */
export const BANKROLL_RANGE = { least: 0.01, most: 1e12, step: 0.01 } as const satisfies Range
/** The fan is drawn from this many sessions at most, since it needs the whole course of each. */
export const FAN_SESSIONS = 10_000

/** A session plays one bet until its spins are up or it is bust: its balance is below the bet. Amounts are in hundredths. */
export interface SessionsPlan {
  machine: Machine
  bankroll: number
  bet: number
  spins: number
  sessions: number
  seed: number
}

/** `p5` is the least value that at least 5% of sessions do not exceed. */
export const PERCENTILES = ['p5', 'p25', 'p50', 'p75', 'p95'] as const
export type Spread = Record<(typeof PERCENTILES)[number], number>

export interface Interval {
  low: number
  high: number
}

export interface SessionsProgress {
  sessions: number
  bustChance: number
  /** Of ending with more than the bankroll. */
  aheadChance: number
}

/** What a run's first `sessions` sessions came to. All of it is sampled. */
export interface Sessions extends SessionsProgress {
  seed: number
  /** In all the sessions together. */
  spinsPlayed: number
  /** In spins. */
  length: Spread
  /** A session's longest run of spins that won nothing. */
  dryRun: Spread
  endBalance: Spread
  /** The balance at the end in the middle 95% and 99% of sessions. */
  endRanges: Record<Confidence, Interval>
  /** The balance from the start to the last spin. A bust session keeps what it had left. `middle` holds 95% of them. */
  fan: (Spread & { spins: number; middle: Interval })[]
}

/** The standard error of a chance that was estimated from this many sessions. */
export function chanceError(chance: number, sessions: number): number {
  return Math.sqrt((chance * (1 - chance)) / sessions)
}

/** The longest run whose range of RTP is sampled. A longer one would take too long to wait for. */
export const MAX_SAMPLED_RUN = 100_000

/** The range of RTP over a short run, from sessions that cannot go bust. */
export interface SampledRuns {
  runs: number
  aheadChance: number
  ranges: Record<Confidence, Interval>
  /** The range of 95% of runs on the way there. */
  band: (Interval & { spins: number })[]
}

/** Whether a run's RTP is too skewed for the normal approximation. */
export function isSkewedRun(odds: Odds, spins: number): boolean {
  return isShortRun(odds, spins) || (odds.sd > 0 && rtpRange(odds, spins, 0.99).low === 0)
}

export function isSampledRun(odds: Odds, spins: number): boolean {
  return spins <= MAX_SAMPLED_RUN && isSkewedRun(odds, spins)
}

/** The rules page follows a balance for this many spins at most. */
export const OUTLOOK_SPINS = 100_000
