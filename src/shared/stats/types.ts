import type { GameId } from '../games'
import type { Wallet } from '../slots/wallet-schema'
import type { Seat } from '../table/seats'
import { addTallies, type Tally } from '../table/tally'
import type { SeriesName } from './categories'
import type { GameRecord } from './record-schema'
import type { GameTotals, Totals } from './totals-schema'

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

/** The record against every opponent together. */
export function overall({ rivalries, others }: GameTotals, series: SeriesName): Tally {
  return addTallies(others[series], ...rivalries.map(({ tallies }) => tallies[series]))
}
