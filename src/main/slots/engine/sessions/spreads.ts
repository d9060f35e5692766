import type { Sessions, SessionsProgress, Spread } from '../../../../shared/slots/sessions'
import { fanSpins, type SessionSamples } from './play'

type Samples = Float64Array | Uint32Array

/** Sorts whole numbers in place. Millions of short sessions have few different ones, and counting them is far quicker. */
function sorted(samples: Samples): Samples {
  let [least, most] = [Infinity, 0]
  samples.forEach((value) => {
    if (value < least) least = value
    if (value > most) most = value
  })
  if (most - least > samples.length) return samples.sort()
  const counts = new Uint32Array(most - least + 1)
  samples.forEach((value) => counts[value - least]++)
  let filled = 0
  counts.forEach((count, offset) => samples.fill(least + offset, filled, (filled += count)))
  return samples
}

/** The least value that at least `perMille` thousandths of the samples do not exceed. */
function percentile(ascending: Samples, perMille: number): number {
  return ascending[Math.ceil((ascending.length * perMille) / 1000) - 1]
}

function spreadOf(samples: Samples): Spread {
  const ascending = sorted(samples)
  const at = (percent: number): number => percentile(ascending, 10 * percent)
  return { p5: at(5), p25: at(25), p50: at(50), p75: at(75), p95: at(95) }
}

/** The percentiles of at least one session, each of at most `spins` spins. It sorts the samples. */
export function sessionSpreads({
  lengths,
  dryRuns,
  balances,
  courses,
  spins,
}: SessionSamples & { spins: number }): Omit<Sessions, keyof SessionsProgress | 'seed'> {
  const endBalance = spreadOf(balances)
  const stops = fanSpins(spins)
  const balancesAt = (stop: number): Float64Array =>
    new Float64Array(courses.length / stops.length).map(
      (_, session) => courses[session * stops.length + stop],
    )
  return {
    spinsPlayed: lengths.reduce((total, length) => total + length, 0),
    length: spreadOf(lengths),
    dryRun: spreadOf(dryRuns),
    endBalance,
    endRanges: {
      0.95: { low: percentile(balances, 25), high: percentile(balances, 975) },
      0.99: { low: percentile(balances, 5), high: percentile(balances, 995) },
    },
    fan: stops.map((at, stop) => ({
      spins: at,
      ...(at === spins ? endBalance : spreadOf(balancesAt(stop))),
    })),
  }
}
