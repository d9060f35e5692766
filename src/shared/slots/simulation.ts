import { sum } from '../platform/collections'
import type { Machine } from './machine'
import type { ExactCredits } from './money'

export const MAX_SPINS = 1e10

/**
 * The boundaries of the histogram's bins, in bets. Bin 0 counts the games that win nothing, bin 1 the other wins
 * below the first edge, and each further bin starts at an edge. The last has no end.
 */
export const WIN_EDGES = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000] as const

export interface SimulationPlan {
  machine: Machine
  /** In hundredths. */
  bet: number
  spins: number
  seed: number
}

/** The totals of a run's first `spins` spins: its progress, and in the end its result. Shares are fractions. */
export interface Simulation {
  spins: number
  seed: number
  totalBet: ExactCredits
  totalWin: ExactCredits
  hitRate: number
  rtp: number
  /** Of `rtp`, estimated from the run itself. */
  standardError: number
  /** The running RTP from the first spin to the latest, in at most 400 points that suit a log or a linear axis. */
  trace: { spins: number; rtp: number }[]
  /** The number of games in each bin: see `WIN_EDGES`. */
  histogram: number[]
  /** What the games of each bin returned. These add up to `rtp`. */
  binRtps: number[]
  /** The largest win of one game, in hundredths. */
  maxWin: number
}

/** The wins, in bets, that the tail is read at. Each is one of `WIN_EDGES`. */
export const TAIL_WINS = [10, 100, 1000] as const

/** The bin that starts at this edge. */
export function binFrom(edge: (typeof WIN_EDGES)[number]): number {
  return 2 + WIN_EDGES.indexOf(edge)
}

/** For each of `TAIL_WINS`, the games that won at least that much. */
export function tailOf({ histogram, spins }: Simulation): { from: number; count: number; chance: number }[] {
  return TAIL_WINS.map((from) => {
    const count = sum(histogram.slice(binFrom(from)))
    return { from, count, chance: count && count / spins }
  })
}
