import { recordOf, sumBy } from '../../shared/platform/collections'
import { localDate } from '../../shared/platform/dates'
import { PRIZES } from '../../shared/slots/faces'
import type { Odds } from '../../shared/slots/odds'
import type { SpinRecord } from '../../shared/slots/spin'
import {
  ALLOWANCE,
  BIGGEST_KEPT,
  DAYS_KEPT,
  noCounts,
  RECENT_KEPT,
  type Counts,
  type PlayedSpin,
  type Wallet,
} from '../../shared/slots/wallet-schema'
import { withValue } from '../../shared/stats/trend'
import { spinDetails } from './engine/spin-details'

export function addCounts(...all: Counts[]): Counts {
  const total = (field: (counts: Counts) => number): number => sumBy(all, field)
  return {
    refills: { count: total(({ refills }) => refills.count), amount: total(({ refills }) => refills.amount) },
    spins: total(({ spins }) => spins),
    staked: total(({ staked }) => staked),
    won: total(({ won }) => won),
    hits: total(({ hits }) => hits),
    features: total(({ features }) => features),
    prizes: recordOf(PRIZES, (prize) => total(({ prizes }) => prizes[prize])),
    expected: total(({ expected }) => expected),
    variance: total(({ variance }) => variance),
  }
}

/** Adds to the lifetime's counts and to the day's, and changes the balance to match. */
function withCounts(wallet: Wallet, added: Counts, time: number): Wallet {
  const date = localDate(time)
  const day = wallet.days.findLast((each) => each.date === date) ?? noCounts()
  const days = [...wallet.days.filter((each) => each !== day), { date, ...addCounts(day, added) }]
  return {
    ...wallet,
    ...addCounts(wallet, added),
    balance: wallet.balance + added.refills.amount + added.won - added.staked,
    days: days.sort((a, b) => (a.date < b.date ? -1 : 1)).slice(-DAYS_KEPT),
  }
}

function largestFirst(spins: PlayedSpin[]): PlayedSpin[] {
  return spins.toSorted((a, b) => b.record.win - a.record.win)
}

/** A win can be among the largest of a period unless enough larger ones came on its day or later. */
function withRecentBiggest({ days, recentBiggest }: Wallet, spin: PlayedSpin): PlayedSpin[] {
  const wins = largestFirst([...recentBiggest, spin])
  const dates = wins.map(({ playedAt }) => localDate(playedAt))
  return wins.filter((_, index) => {
    const larger = dates.slice(0, index).filter((date) => date >= dates[index])
    return larger.length < BIGGEST_KEPT && dates[index] >= days[0].date
  })
}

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
  const counts = {
    ...noCounts(),
    spins: 1,
    staked: bet,
    won: win,
    hits: Number(win > 0),
    features: Number(holdAndWin !== null),
    expected: odds.rtp * bet,
    variance: (odds.sd * bet) ** 2,
  }
  for (const prize of holdAndWin?.prizes ?? []) counts.prizes[prize]++
  const counted = withCounts(wallet, counts, playedAt)
  return {
    ...counted,
    bet,
    balances: withValue(wallet.balances, counted.balance),
    ...(win > 0 && {
      biggest: largestFirst([...wallet.biggest, spin]).slice(0, BIGGEST_KEPT),
      recentBiggest: withRecentBiggest(counted, spin),
    }),
    recent: [spin, ...wallet.recent].slice(0, RECENT_KEPT),
    unseen: true,
  }
}

export function refilled(wallet: Wallet, time = Date.now()): Wallet {
  return withCounts(wallet, { ...noCounts(), refills: { count: 1, amount: ALLOWANCE } }, time)
}
