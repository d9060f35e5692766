import type { Interval, Sessions, SessionsProgress, Spread } from '../../../../shared/slots/sessions'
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

function spreadOf(ascending: Samples): Spread {
  const at = (percent: number): number => percentile(ascending, 10 * percent)
  return { p5: at(5), p25: at(25), p50: at(50), p75: at(75), p95: at(95) }
}

/** What is left once `perMille` thousandths are cut off each end. */
function middleOf(ascending: Samples, perMille: number): Interval {
  return { low: percentile(ascending, perMille), high: percentile(ascending, 1000 - perMille) }
}

/** The percentiles of at least one session, each of at most `spins` spins. It sorts the samples. */
export function sessionSpreads({
  lengths,
  dryRuns,
  balances,
  courses,
  spins,
}: SessionSamples & { spins: number }): Omit<Sessions, keyof SessionsProgress | 'seed'> {
  const ends = sorted(balances)
  const stops = fanSpins(spins)
  const balancesAt = (stop: number): Float64Array =>
    new Float64Array(courses.length / stops.length).map(
      (_, session) => courses[session * stops.length + stop],
    )
  return {
    spinsPlayed: lengths.reduce((total, length) => total + length, 0),
    length: spreadOf(sorted(lengths)),
    dryRun: spreadOf(sorted(dryRuns)),
    endBalance: spreadOf(ends),
    endRanges: { 0.95: middleOf(ends, 25), 0.99: middleOf(ends, 5) },
    fan: stops.map((at, stop) => {
      const ascending = at === spins ? ends : sorted(balancesAt(stop))
      return { spins: at, ...spreadOf(ascending), middle: middleOf(ascending, 25) }
    }),
  }
}
