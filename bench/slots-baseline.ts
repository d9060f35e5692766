import { execSync } from 'node:child_process'
import { timed, type BenchOptions } from './figure'

const BASELINE_SPINS = 2_000_000

/** Millions of spins a second, start-up included. */
export async function spinRate(spins: number, run: () => unknown): Promise<number> {
  return spins / (await timed(run)) / 1000
}

/** The rate of the simulator to compare with, or NaN if none was given. */
export async function baselineRate({ slots }: BenchOptions['baselines']): Promise<number> {
  if (!slots) return NaN
  return spinRate(BASELINE_SPINS, () => execSync(slots.replace('{spins}', String(BASELINE_SPINS))))
}
