import type { Odds } from '../../shared/slots/odds'
import type { SpinRecord } from '../../shared/slots/spin'
import { ALLOWANCE, BIGGEST_KEPT, RECENT_KEPT, type Wallet } from '../../shared/slots/wallet-schema'
import { withValue } from '../../shared/stats/trend'
import { spinDetails } from './engine/spin-details'

/** The wallet once a spin has been staked, paid and counted. `odds` are those of the spin's bet. */
export function withSpin(
  wallet: Wallet,
  record: SpinRecord,
  odds: Pick<Odds, 'rtp' | 'sd'>,
  playedAt: number,
): Wallet {
  const { bet, win } = record
  const { holdAndWin } = spinDetails(record)
  const spin = { number: wallet.spins + 1, playedAt, record }
  const balance = wallet.balance - bet + win
  const prizes = { ...wallet.prizes }
  for (const prize of holdAndWin?.prizes ?? []) prizes[prize]++
  const wins = win > 0 ? [...wallet.biggest, spin] : wallet.biggest
  return {
    balance,
    bet,
    refills: wallet.refills,
    spins: spin.number,
    staked: wallet.staked + bet,
    won: wallet.won + win,
    hits: wallet.hits + Number(win > 0),
    features: wallet.features + Number(holdAndWin !== null),
    prizes,
    expected: wallet.expected + odds.rtp * bet,
    variance: wallet.variance + (odds.sd * bet) ** 2,
    balances: withValue(wallet.balances, balance),
    biggest: wins.toSorted((a, b) => b.record.win - a.record.win).slice(0, BIGGEST_KEPT),
    recent: [spin, ...wallet.recent].slice(0, RECENT_KEPT),
    unseen: true,
  }
}

export function refilled(wallet: Wallet): Wallet {
  const { count, amount } = wallet.refills
  return {
    ...wallet,
    balance: wallet.balance + ALLOWANCE,
    refills: { count: count + 1, amount: amount + ALLOWANCE },
  }
}
