import { availableParallelism } from 'node:os'
import type { SimulationPlan } from '../../shared/slots/simulation'
import { withThreads } from '../platform/threads/pool'
import type { Thread } from '../platform/threads/thread'
import type { tasks } from './tasks'
import spawn from './worker?nodeWorker'

export const PROGRESS_EVERY_MS = 200

interface Options extends Pick<SimulationPlan, 'machine' | 'bet'> {
  /** One for each core, unless given. */
  workers?: number
  /** How many threads the work can keep busy. */
  most: number
  signal?: AbortSignal
}

/** Runs `work` with threads that have the machine loaded at this bet. */
export function withSlotThreads<Result>(
  { machine, bet, workers = availableParallelism(), most, signal }: Options,
  work: (threads: readonly Thread<typeof tasks>[]) => Promise<Result>,
): Promise<Result> {
  const pool = { spawn: () => spawn({}), workers: Math.min(workers, most), signal }
  return withThreads<typeof tasks, Result>(pool, async (threads) => {
    await Promise.all(threads.map((thread) => thread.call('load', { machine, bet })))
    return work(threads)
  })
}
