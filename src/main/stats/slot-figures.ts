import { sumBy } from '../../shared/platform/collections'
import { localDate } from '../../shared/platform/dates'
import { ALLOWANCE, BIGGEST_KEPT, type Wallet } from '../../shared/slots/wallet-schema'
import { means } from '../../shared/stats/trend'
import type { SlotFigures } from '../../shared/stats/types'
import { addCounts } from '../slots/wallet'

/** From a date on, or for all time if there is none. */
export function slotFigures(wallet: Wallet, firstDate?: string): SlotFigures {
  const { balance, balances, biggest } = wallet
  if (!firstDate) {
    const points = [{ x: 0, y: ALLOWANCE }, ...means(balances)]
    return { ...addCounts(wallet), balance, biggest, balances: points, pointEvery: balances.stride }
  }
  const days = wallet.days.filter(({ date }) => date >= firstDate)
  const start = balance - sumBy(days, ({ won, staked, refills }) => won - staked + refills.amount)
  const points = [{ x: 0, y: start }]
  for (const { spins, won, staked, refills } of days) {
    const { x, y } = points[points.length - 1]
    points.push({ x: x + spins, y: y + won - staked + refills.amount })
  }
  return {
    ...addCounts(...days),
    balance,
    biggest: wallet.recentBiggest
      .filter(({ playedAt }) => localDate(playedAt) >= firstDate)
      .slice(0, BIGGEST_KEPT),
    balances: points,
    pointEvery: 'day',
  }
}
