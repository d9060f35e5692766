import type { GameId } from '../games'
import type { Counts, Wallet } from '../slots/wallet-schema'
import type { HeadStart, Result } from '../table/results'
import type { Occupant, Table } from '../table/schemas'
import type { Seat } from '../table/seats'
import { addTallies, type Tally } from '../table/tally'
import type { TallyKind } from './categories'
import type { GameTotals, Totals } from './totals-schema'

/** The parts that can be reset separately. */
export type StatsPart = GameId | 'slots'

/** A finished game, as one of its players had it. */
export interface HistoryEntry extends Pick<Table, 'id' | 'game' | 'seats' | 'transcript' | 'conceded'> {
  /** Its place among the player's games of this kind: see `Entry`. */
  order: number
  seat: Seat
  /** Milliseconds since 1970. */
  finishedAt: number
  result: Result
  coached: boolean
  headStart: HeadStart | null
  /** Null until the game is reviewed. Accuracy is a percentage, and luck is in thousandths of a win. */
  review: { accuracy: number | null; luck: number } | null
  starred: boolean
}

export const MAX_HISTORY_PAGE = 200
/** For each player and card game. */
export const MAX_STARS = 2000

export interface HistoryPage {
  /** How many games meet the filter. */
  total: number
  entries: HistoryEntry[]
  /** How many of the player's games, whatever the filter, are only in the totals: dropped by version 0.1.0, or damaged. */
  totalsOnly: number
}

/** Someone whom the history has games against. The most played comes first. */
export interface PastOpponent {
  game: GameId
  opponent: Occupant
  games: number
}

/** The slot's figures over a period. Amounts are whole hundredths. */
export interface SlotFigures extends Counts, Pick<Wallet, 'balance' | 'biggest'> {
  /** The balance as `y` after `x` of the period's spins, from its start at `x` = 0. */
  balances: { x: number; y: number }[]
  /** What each later point is: the mean over so many spins, or the end of a day. */
  pointEvery: number | 'day'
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
