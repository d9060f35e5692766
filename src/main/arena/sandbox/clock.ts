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
  // This call also makes Linux update the thread's CPU time, which otherwise lags by up to 4 ms.
  const wholeProcess = process.cpuUsage()
  return readThreadClock ? readThreadClock() : milliseconds(wholeProcess)
}

/** Both in milliseconds. */
export interface Clock {
  wall(): number
  cpu(): number
}

export const SYSTEM_CLOCK: Clock = { wall: () => performance.now(), cpu: cpuNow }

/** Measures this thread's own work: the lesser of wall time and CPU time, so a bot is not charged for other processes. */
export class Stopwatch {
  private started = 0
  private lastReading = { wall: -Infinity, cpu: 0 }

  constructor(private readonly clock = SYSTEM_CLOCK) {}

  start(): void {
    if (this.clock.wall() - this.lastReading.wall > BRIEF_MS) {
      this.lastReading = { wall: this.clock.wall(), cpu: this.clock.cpu() }
    }
    this.started = this.clock.wall()
  }

  elapsed(): number {
    const wall = this.clock.wall() - this.started
    if (wall < BRIEF_MS) return wall
    const cpuAtStart = this.lastReading.cpu + (this.started - this.lastReading.wall)
    return Math.max(0, Math.min(wall, this.clock.cpu() - cpuAtStart))
  }

  exceeds(limitMs: number): boolean {
    return this.clock.wall() - this.started > limitMs && this.elapsed() > limitMs
  }
}
