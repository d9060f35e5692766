import { availableParallelism } from 'node:os'
import type { Worker } from 'node:worker_threads'
import { Thread, type Tasks } from './thread'

/** How the caller of a long job follows it and cancels it. A cancelled job fails with the signal's reason. */
export interface JobControls<Progress> {
  signal?: AbortSignal
  onProgress?(progress: Progress): void
}

export interface PoolOptions {
  spawn(): Worker
  /** One for each core, unless given. */
  workers?: number
  signal?: AbortSignal
}

/** Runs `work` with a pool of threads, and ends them when it finishes, fails or is cancelled. */
export async function withThreads<T extends Tasks, Result>(
  { spawn, workers = availableParallelism(), signal }: PoolOptions,
  work: (threads: readonly Thread<T>[]) => Promise<Result>,
): Promise<Result> {
  let ended = false
  // A thread restarts when it is called, which must not happen once the job is over.
  const spawnWhileRunning = (): Worker => {
    signal?.throwIfAborted()
    if (ended) throw new Error('The job has ended')
    return spawn()
  }
  const threads = Array.from({ length: workers }, () => new Thread<T>(spawnWhileRunning))
  const stop = (): void => threads.forEach((thread) => thread.stop(signal?.reason))
  signal?.addEventListener('abort', stop)
  try {
    return await work(threads)
  } finally {
    ended = true
    signal?.removeEventListener('abort', stop)
    stop()
  }
}

/** Runs `work` once for each index below `count`, giving the next index to whichever thread is free. */
export async function runOnThreads<T extends Tasks>(
  threads: readonly Thread<T>[],
  count: number,
  work: (thread: Thread<T>, index: number) => Promise<void>,
): Promise<void> {
  let next = 0
  await Promise.all(
    threads.map(async (thread) => {
      while (next < count) await work(thread, next++)
    }),
  )
}
