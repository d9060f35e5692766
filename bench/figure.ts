/** One measurement, and the target that it is held to, if it has one. */
export interface Figure {
  name: string
  value: number
  unit: string
  atLeast?: number
  atMost?: number
}

export interface BenchOptions {
  /** Shell commands that run other programs to compare against, by suite. */
  baselines: Record<string, string | undefined>
}

/** What each suite exports as `measure`. */
export type Suite = (options: BenchOptions) => AsyncIterable<Figure>

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]
}

/** The wall time of `work`, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}
