import * as z from 'zod'
import { recordOf } from '../platform/collections'
import { count, date } from '../platform/schemas'
import { emptyTrend } from '../stats/trend'
import { trend } from '../stats/trend-schema'
import { PRIZES } from './faces'
import { spinRecordSchema } from './spin-schema'

/** What a new wallet holds, and what a refill adds. */
export const ALLOWANCE = 100_000
export const RECENT_KEPT = 8
export const BIGGEST_KEPT = 5
/** Enough for the calendar's 53 weeks. */
export const DAYS_KEPT = 371

const playedSpin = z.object({
  /** The wallet's first spin is 1. */
  number: count,
  /** Milliseconds since 1970. */
  playedAt: count,
  record: spinRecordSchema,
})

/** What spins and refills add up to. */
const counts = z.object({
  refills: z.object({ count, amount: count }),
  spins: count,
  staked: count,
  won: count,
  /** The spins that won anything. */
  hits: count,
  features: count,
  /** How often each prize was collected. */
  prizes: z.record(z.enum(PRIZES), count),
  /** The mean and the variance of `won`, by the exact odds at each spin's bet. */
  expected: z.number().nonnegative(),
  variance: z.number().nonnegative(),
})

/**
 * A player's credits and slot statistics. Its size does not grow with the number of spins.
 * Amounts are whole hundredths. main/slots/wallet.ts applies spins and refills to it.
 */
export const wallet = z
  .object({
    balance: count,
    /** The one chosen last. */
    bet: count,
    ...counts.shape,
    /** The balance after each spin. */
    balances: trend,
    /** Largest first. */
    biggest: z.array(playedSpin).max(BIGGEST_KEPT),
    /** The same counts for each of the latest days played, oldest first. */
    days: z.array(counts.extend({ date })).max(DAYS_KEPT).default([]),
    /** The wins of those days that are among the largest from their own day on. Largest first. */
    recentBiggest: z
      .array(playedSpin)
      .max(BIGGEST_KEPT * DAYS_KEPT)
      .default([]),
    /** Latest first. */
    recent: z.array(playedSpin).max(RECENT_KEPT),
    /** The latest spin has been paid, but not yet shown to its end. */
    unseen: z.boolean(),
  })
  .refine(
    ({ balance, refills, won, staked }) => balance === ALLOWANCE + refills.amount + won - staked,
    'The balance must be the start, plus refills and wins, minus stakes',
  )

export type Counts = z.infer<typeof counts>
export type PlayedSpin = z.infer<typeof playedSpin>
export type Wallet = z.infer<typeof wallet>

export function noCounts(): Counts {
  return {
    refills: { count: 0, amount: 0 },
    spins: 0,
    staked: 0,
    won: 0,
    hits: 0,
    features: 0,
    prizes: recordOf(PRIZES, () => 0),
    expected: 0,
    variance: 0,
  }
}

export function newWallet(): Wallet {
  return {
    balance: ALLOWANCE,
    bet: 100,
    ...noCounts(),
    balances: emptyTrend(),
    biggest: [],
    days: [],
    recentBiggest: [],
    recent: [],
    unseen: false,
  }
}
