import { createContext, Script } from 'node:vm'

/** The watchdog's timeout on a first attempt. */
export const WATCHDOG_MS = 1000

const context = createContext()
const callWork = new Script('work()')

/**
 * Runs `work`, and returns false if it had to be cut off. QuickJS cannot interrupt one long native operation,
 * but V8 can stop anything and leave the thread, with the other bot in it, alive. No `finally` runs then.
 */
export function finishesWithin(timeout: number, work: () => void): boolean {
  context.work = work
  try {
    callWork.runInContext(context, { timeout })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false
    throw error
  } finally {
    context.work = null
  }
}

/**
 * For work that can be done again from the start. `attempt` is given a timeout, and returns undefined if
 * it was cut off without having used up its CPU time. Each new attempt gets twice as long.
 */
export async function retryWithLongerTimeout<T>(
  firstTimeout: number,
  attempt: (timeout: number) => Promise<T | undefined>,
): Promise<T> {
  for (let timeout = firstTimeout; ; timeout *= 2) {
    const result = await attempt(timeout)
    if (result !== undefined) return result
  }
}
