import type { Worker } from 'node:worker_threads'
import spawn from './worker?nodeWorker'

/** The stack is deep enough that QuickJS, which can name the line, notices a runaway recursion before V8 does. */
export function spawnArenaWorker(): Worker {
  return spawn({ resourceLimits: { stackSizeMb: 8 } })
}
