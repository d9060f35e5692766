import { sum } from '../../../shared/platform/collections'
import type { Machine } from '../../../shared/slots/machine'
import { toHundredths } from '../../../shared/slots/money'
import type { BalanceResult, Imbalance } from '../../../shared/slots/odds'
import { featurePayout, landingsOf } from './odds/feature'
import { lineOdds } from './odds/lines'

/** RTP is piecewise linear in the chest chance. At 1/n, the chest becomes certain to open on n bonuses. */
const BREAKPOINTS = [0, 1 / 6, 1 / 5, 1 / 4, 1 / 3, 1 / 2, 1]
const TOLERANCE = 1e-9
const SIGNIFICANT_DIGITS = 10

/** The machine with the chest chances that make every bet return `target`, or the bets that cannot. */
export function balance(machine: Machine, target: number): BalanceResult {
  const lineRtp = sum(lineOdds(machine).means)
  const landings = landingsOf(machine)
  const featureWins = BREAKPOINTS.map((chestChance) => featurePayout(landings, chestChance).mean)
  const bets: Machine['bets'] = []
  const imbalances: Imbalance[] = []
  for (const entry of machine.bets) {
    const bet = toHundredths(entry.bet)
    const rtps = featureWins.map((win) => lineRtp + win / bet)
    const [least, most] = [rtps[0], rtps[rtps.length - 1]]
    if (target >= least - TOLERANCE && target <= most + TOLERANCE) {
      bets.push({ ...entry, chestChance: chanceFor(Math.min(target, most), rtps) })
    } else {
      const reason = least === most ? 'no-chest' : target < least ? 'pays-too-much' : 'pays-too-little'
      imbalances.push({ bet, reason, least, most })
    }
  }
  return imbalances.length > 0 ? { ok: false, imbalances } : { ok: true, machine: { ...machine, bets } }
}

/** The least chance that reaches `target`, given the RTP at each breakpoint. */
function chanceFor(target: number, rtps: readonly number[]): number {
  const above = rtps.findIndex((rtp) => rtp >= target)
  if (above === 0) return 0
  const below = above - 1
  const fraction = (target - rtps[below]) / (rtps[above] - rtps[below])
  return Number(
    (BREAKPOINTS[below] + fraction * (BREAKPOINTS[above] - BREAKPOINTS[below])).toPrecision(
      SIGNIFICANT_DIGITS,
    ),
  )
}
