// Windows refuses to read or replace a file that another program holds, as a virus scanner does after each write.
import { setTimeout as sleep } from 'node:timers/promises'

const LOCK_CODES = ['EPERM', 'EBUSY', 'EACCES']
const PAUSE_MS = 10
/** Short, because the process does nothing else meanwhile. */
const SYNC_TIMEOUT_MS = 500
const ASYNC_TIMEOUT_MS = 5000

function isLocked(error: unknown): boolean {
  return LOCK_CODES.includes((error as NodeJS.ErrnoException).code ?? '')
}

/** Repeats an action while its file is locked. The thread sleeps between tries, which leaves the core to the scanner. */
export function retryWhileLockedSync<Result>(action: () => Result, timeoutMs = SYNC_TIMEOUT_MS): Result {
  for (let waited = 0; ; waited += PAUSE_MS) {
    try {
      return action()
    } catch (error) {
      if (!isLocked(error) || waited >= timeoutMs) throw error
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS)
  }
}

export async function retryWhileLocked(action: () => void): Promise<void> {
  for (let waited = 0; ; waited += PAUSE_MS) {
    try {
      return action()
    } catch (error) {
      if (!isLocked(error) || waited >= ASYNC_TIMEOUT_MS) throw error
    }
    await sleep(PAUSE_MS)
  }
}
