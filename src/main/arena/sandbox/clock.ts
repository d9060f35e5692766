import { existsSync, openSync, readSync } from 'node:fs'

const SCHEDSTAT = '/proc/thread-self/schedstat'

/** Reading the CPU clock costs as much as a small request, so spans shorter than this go by the wall clock. */
const BRIEF_MS = 0.5

function milliseconds({ user, system }: NodeJS.CpuUsage): number {
  return (user + system) / 1000
}

function schedstatClock(): () => number {
  const file = openSync(SCHEDSTAT, 'r')
  const bytes = Buffer.alloc(64)
  return () => parseInt(bytes.toString('latin1', 0, readSync(file, bytes, 0, bytes.length, 0))) / 1e6
}

/** Node has had a clock for one thread since 22.19. Before that, only Linux has one to read. */
function threadClock(): (() => number) | null {
  const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage }
  if (threadCpuUsage) return () => milliseconds(threadCpuUsage())
  return existsSync(SCHEDSTAT) ? schedstatClock() : null
}

const readThreadClock = threadClock()

function cpuNow(): number {
  // This call also makes Linux bring the thread's account up to date; otherwise it lags by up to 4 ms.
  const wholeProcess = process.cpuUsage()
  return readThreadClock ? readThreadClock() : milliseconds(wholeProcess)
}

/** Measures this thread's own work: the lesser of wall time and CPU time, so a busy machine costs a bot nothing. */
export class Stopwatch {
  private started = 0
  private lastReading = { wall: -Infinity, cpu: 0 }

  start(): void {
    if (performance.now() - this.lastReading.wall > BRIEF_MS) {
      this.lastReading = { wall: performance.now(), cpu: cpuNow() }
    }
    this.started = performance.now()
  }

  elapsed(): number {
    const wall = performance.now() - this.started
    if (wall < BRIEF_MS) return wall
    const cpuAtStart = this.lastReading.cpu + (this.started - this.lastReading.wall)
    return Math.max(0, Math.min(wall, cpuNow() - cpuAtStart))
  }

  exceeds(limitMs: number): boolean {
    return performance.now() - this.started > limitMs && this.elapsed() > limitMs
  }
}
