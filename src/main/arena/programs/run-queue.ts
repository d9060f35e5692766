import { existsSync, readdirSync, readFileSync } from 'node:fs'

/** Only Linux tells how long another process has waited for a processor. */
export const CAN_READ_WAITS = existsSync('/proc/self/schedstat')

/** The milliseconds that each thread has spent ready to run, but not running. */
export type Waits = Map<string, number>

/** Of a process and its descendants, since a program may be a wrapper around the one that thinks. */
export function readWaits(pid: number | string, waits: Waits = new Map()): Waits {
  try {
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      const read = (file: string): string[] => readFields(`/proc/${pid}/task/${thread}/${file}`)
      waits.set(thread, Number(read('schedstat')[1] ?? 0) / 1e6)
      for (const child of read('children')) readWaits(child, waits)
    }
  } catch {
    // The process has just ended.
  }
  return waits
}

/** The longest wait of any one thread. Threads wait side by side, so their sum could exceed the time that passed. */
export function waitSince(before: Waits, pid: number): number {
  return Math.max(0, ...Array.from(readWaits(pid), ([thread, ms]) => ms - (before.get(thread) ?? 0)))
}

/** None, if the thread has just ended. */
function readFields(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').match(/\d+/g) ?? []
  } catch {
    return []
  }
}
