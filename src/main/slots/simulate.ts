import { MAX_SPINS, type Simulation, type SimulationPlan } from '../../shared/slots/simulation'
import { runOnThreads, type JobControls } from '../platform/threads/pool'
import { ChunkedSimulation } from './engine/chunked-simulation'
import { PROGRESS_EVERY_MS, withSlotThreads } from './slot-threads'

/** Plays a plan's spins on worker threads. Their number changes how long it takes, and nothing else. */
export async function simulate(
  { workers, ...plan }: SimulationPlan & { workers?: number },
  { signal, onProgress }: JobControls<Simulation> = {},
): Promise<Simulation> {
  if (!Number.isInteger(plan.spins) || plan.spins < 1 || plan.spins > MAX_SPINS) {
    throw new RangeError(`Cannot simulate ${plan.spins} spins`)
  }
  const run = new ChunkedSimulation(plan)
  let reportedAt = -Infinity
  return withSlotThreads({ ...plan, workers, most: run.chunkCount, signal }, async (threads) => {
    // Each thread has a second chunk waiting, so that it is not idle while the main thread is busy.
    await runOnThreads([...threads, ...threads], run.chunkCount, async (thread, index) => {
      run.add(index, await thread.call('play', run.chunk(index)))
      if (run.spins === 0 || performance.now() - reportedAt < PROGRESS_EVERY_MS) return
      reportedAt = performance.now()
      onProgress?.(run.summary())
    })
    return run.summary()
  })
}
