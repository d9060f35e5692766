import type { Sessions, SessionsProgress, Spread } from '../../../../shared/slots/sessions'
import { fanSpins, type SessionSamples } from './play'

type Sorted = Float64Array | Uint32Array

/** The least value that at least `perMille` thousandths of the samples do not exceed. */
function percentile(sorted: Sorted, perMille: number): number {
  return sorted[Math.ceil((sorted.length * perMille) / 1000) - 1]
}

function spreadOf(sorted: Sorted): Spread {
  const at = (percent: number): number => percentile(sorted, 10 * percent)
  return { p5: at(5), p25: at(25), p50: at(50), p75: at(75), p95: at(95) }
}

/** The percentiles of at least one session, each of at most `spins` spins. */
export function sessionSpreads({
  lengths,
  dryRuns,
  balances,
  courses,
  spins,
}: SessionSamples & { spins: number }): Omit<Sessions, keyof SessionsProgress | 'seed'> {
  const ends = balances.toSorted()
  const endBalance = spreadOf(ends)
  const stops = fanSpins(spins)
  const balancesAt = (stop: number): Float64Array =>
    new Float64Array(courses.length / stops.length).map(
      (_, session) => courses[session * stops.length + stop],
    )
  return {
    spinsPlayed: lengths.reduce((total, length) => total + length, 0),
    length: spreadOf(lengths.toSorted()),
    dryRun: spreadOf(dryRuns.toSorted()),
    endBalance,
    endRanges: {
      0.95: { low: percentile(ends, 25), high: percentile(ends, 975) },
      0.99: { low: percentile(ends, 5), high: percentile(ends, 995) },
    },
    fan: stops.map((at, stop) => ({
      spins: at,
      ...(at === spins ? endBalance : spreadOf(balancesAt(stop).sort())),
    })),
  }
}
