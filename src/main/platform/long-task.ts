import { setImmediate } from 'node:timers/promises'

/** A quarter of a frame, so that a move made meanwhile is still answered within one. */
const WORK_MS = 4

/** Long work on the main thread. It is done in small steps, between which other calls are answered. */
export class LongTask {
  private done = 0
  private pauseAt = performance.now() + WORK_MS

  constructor(
    private readonly signal?: AbortSignal,
    private readonly onProgress?: (done: number) => void,
  ) {}

  /** Throws if the task has been cancelled. */
  async advance(steps = 1): Promise<void> {
    this.done += steps
    if (performance.now() < this.pauseAt) return
    this.onProgress?.(this.done)
    await setImmediate()
    this.signal?.throwIfAborted()
    this.pauseAt = performance.now() + WORK_MS
  }
}
