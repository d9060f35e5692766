import { GCProfiler } from 'node:v8'

// QuickJS collects a bot's garbage itself. V8's collections are the host's work, but they run on the bot's
// thread, in any request, and a full one can take as long as a request may.

/** Shorter pauses harm no bot. Leaving them out means that no span shorter than this holds one. */
export const SHORTEST_PAUSE_MS = 0.5

const profiler = new GCProfiler()
let totalMs = 0

/** The profiler keeps a record of every collection, so it must not be left running. */
export function watchCollector(): void {
  profiler.start()
}

/** Returns whether it was being watched. */
export function leaveCollector(): boolean {
  const pauses = profiler.stop()?.statistics.map(({ cost }) => cost / 1000)
  for (const ms of pauses ?? []) if (ms >= SHORTEST_PAUSE_MS) totalMs += ms
  return pauses !== undefined
}

/** For how long, in all, the collector has paused this thread while it was watched. */
export function collectorMs(): number {
  if (leaveCollector()) watchCollector()
  return totalMs
}
