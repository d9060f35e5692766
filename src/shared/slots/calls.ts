import * as z from 'zod'
import { gives, takes } from '../platform/call'
import { count } from '../platform/schemas'
import { LINES, RESPINS } from './faces'
import { JUMP_TARGETS } from './jump'
import type { Machine } from './machine'
import { machineSchema } from './machine-schema'
import type { Odds } from './odds'
import type { Spread } from './sessions'
import type { SpinDetails } from './spin'
import { spinRecordSchema } from './spin-schema'
import type { Wallet } from './wallet-schema'

/** Every request names its wallet and the stamp that the page last saw, so that a stale request is refused. */
const position = { walletKind: z.enum(['own', 'practice']), stamp: z.string().max(64) }
export type WalletPosition = z.infer<z.ZodObject<typeof position>>

export type WalletView = WalletPosition &
  Pick<Wallet, 'balance' | 'bet' | 'recent' | 'unseen'> & {
    /** The balance is below the lowest bet, so the wallet can be refilled. */
    empty: boolean
    refills: number
  }

export interface ReelsView {
  machine: Machine
  /** For each bet, lowest first. */
  odds: Odds[]
  wallet: WalletView
  /** The latest spin. */
  last: SpinDetails | null
}

export interface PaidSpin {
  spin: SpinDetails
  wallet: WalletView
}

/** Bounds the lists of a record sent by the page: no real spin has more respins, lines or placed bonuses. */
const record = spinRecordSchema.refine(
  ({ respins, lines, placed }) =>
    respins.length <= 3 * RESPINS && Math.max(lines.length, placed.length) <= LINES.length,
)

export const slotsCalls = {
  'slots:open': gives<ReelsView>(),
  /** Opens any machine with a new practice wallet, which is never saved. */
  'slots:practise': takes({ machine: machineSchema, bet: count }).gives<ReelsView>(),
  /** Opens the practice that was started last, with its balance and bet as they were left. */
  'slots:openPractice': gives<ReelsView>(),
  /** Keeps the bet that the player has chosen. */
  'slots:bet': takes({ ...position, bet: count }).gives<void>(),
  /** Stakes, draws, pays and saves, all before the page shows any of it. */
  'slots:spin': takes({ ...position, bet: count }).gives<PaidSpin>(),
  /** In practice only: skips ahead to the next spin that reaches the target, and plays it. */
  'slots:jump': takes({ ...position, bet: count, target: z.enum(JUMP_TARGETS) }).gives<
    PaidSpin & { skipped: number }
  >(),
  /** How many spins a balance lasts at a bet, on the machine that this wallet plays. */
  'slots:outlook': takes({ walletKind: position.walletKind, bankroll: count, bet: count }).gives<Spread>(),
  /** The latest spin has been shown to its end. Until then, opening the reels shows it again. */
  'slots:seen': takes(position).gives<void>(),
  'slots:refill': takes(position).gives<WalletView>(),
  'slots:replay': takes({ record }).gives<SpinDetails>(),
}
