import { recordOf } from '../../shared/platform/collections'
import { toCredits } from '../../shared/slots/money'
import {
  chanceError,
  PERCENTILES,
  type Sessions,
  type SessionsPlan,
  type Spread,
} from '../../shared/slots/sessions'
import { alignColumns } from '../cli/columns'
import { grouped } from '../cli/numbers'
import { percent } from './report-text'

const inCredits = (spread: Spread): Spread => recordOf(PERCENTILES, (key) => toCredits(spread[key]))

export function sessionsJson(plan: SessionsPlan, result: Sessions): object {
  const { sessions, seed, bustChance, aheadChance, length, dryRun } = result
  return {
    ...(sessions < plan.sessions && { stoppedEarly: true }),
    bankroll: toCredits(plan.bankroll),
    bet: toCredits(plan.bet),
    spins: plan.spins,
    sessions,
    seed,
    bustChance,
    aheadChance,
    standardErrors: {
      bustChance: chanceError(bustChance, sessions),
      aheadChance: chanceError(aheadChance, sessions),
    },
    spinsPlayed: result.spinsPlayed,
    medianLength: length.p50,
    longestDryRun: dryRun.p50,
    length,
    dryRun,
    endBalance: inCredits(result.endBalance),
    fan: result.fan.map((point) => ({ spins: point.spins, ...inCredits(point) })),
  }
}

export function describeSessions(plan: SessionsPlan, result: Sessions): string {
  const { sessions, seed } = result
  const credits = (hundredths: number): string =>
    toCredits(hundredths).toLocaleString('en', { minimumFractionDigits: 2 })
  const chance = (share: number): string =>
    `${percent(share)} (standard error ${percent(chanceError(share, sessions))})`
  const row = (label: string, spread: Spread, format: (value: number) => string): string[] => [
    label,
    ...PERCENTILES.map((key) => format(spread[key])),
  ]
  const table = [
    ['Percentile', '5%', '25%', 'Median', '75%', '95%'],
    row('Length, in spins', result.length, grouped),
    row('Longest dry run, in spins', result.dryRun, grouped),
    row('Last balance, in credits', result.endBalance, credits),
  ]
  return [
    ...(sessions < plan.sessions
      ? [`Stopped early, after ${grouped(sessions)} of ${grouped(plan.sessions)} sessions`]
      : []),
    `Bankroll ${credits(plan.bankroll)}, bet ${credits(plan.bet)}, spins ${grouped(plan.spins)}`,
    `Sessions sampled: ${grouped(sessions)} (seed ${seed})`,
    '',
    `Goes bust: ${chance(result.bustChance)}`,
    `Ends ahead: ${chance(result.aheadChance)}`,
    '',
    ...alignColumns(table, { leftColumn: 0 }),
  ].join('\n')
}
