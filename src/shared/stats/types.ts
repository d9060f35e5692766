import type { GameId } from '../games'
import type { Wallet } from '../slots/wallet-schema'
import type { HeadStart } from '../table/results'
import type { Seat } from '../table/seats'
import { addTallies, type Tally } from '../table/tally'
import type { TallyKind } from './categories'
import type { GameRecord } from './record-schema'
import type { GameTotals, Totals } from './totals-schema'

/** The parts that can be reset separately. */
export type StatsPart = GameId | 'slots'

/** A finished game, and the seat that the player had in it. */
export interface HistoryEntry extends GameRecord {
  seat: Seat
  headStart: HeadStart | null
}

export interface Stats {
  totals: Totals
  wallet: Wallet
  /** Whether any game still waits for its review. */
  reviewsPending: boolean
}

/** The tally against all opponents together. */
export function overallTally({ rivalries, others }: GameTotals, kind: TallyKind): Tally {
  return addTallies(others[kind], ...rivalries.map(({ tallies }) => tallies[kind]))
}
