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
/** Without one, a thread is charged for the whole process. */
export const HAS_THREAD_CLOCK = readThreadClock !== null

let lastCpu: number | undefined
let smallestStep = Infinity

function cpuNow(): number {
  // This call also makes Linux update the thread's CPU time, which otherwise lags by up to 4 ms.
  const wholeProcess = process.cpuUsage()
  const now = readThreadClock ? readThreadClock() : milliseconds(wholeProcess)
  if (lastCpu !== undefined && now > lastCpu) smallestStep = Math.min(smallestStep, now - lastCpu)
  return (lastCpu = now)
}

/** All in milliseconds. */
export interface Clock {
  wall(): number
  cpu(): number
  /** The step by which `cpu` moves: 15.6 on Windows, and next to nothing elsewhere. */
  cpuTick(): number
}

export const SYSTEM_CLOCK: Clock = {
  wall: () => performance.now(),
  cpu: cpuNow,
  cpuTick: () => (smallestStep === Infinity ? 0 : smallestStep),
}

/** How long some work took, in milliseconds. It cannot have taken longer than the wall clock says. */
export interface Timing {
  /** The lesser of wall time and CPU time, so that a bot is not charged for other processes. */
  charged: number
  cpu: number
  /** The charge is between these, however coarse the CPU clock is. */
  least: number
  most: number
}

/** Measures this thread's own work. */
export class Stopwatch {
  private started = 0
  private discountMs = 0
  private pauses = 0
  /** It stays set if the watchdog cuts a pause off, and the time then proves nothing. */
  private isPaused = false
  private lastReading = { wall: -Infinity, cpu: 0 }

  constructor(private readonly clock = SYSTEM_CLOCK) {}

  start(): void {
    this.isPaused = false
    this.discountMs = this.pauses = 0
    this.started = this.clock.wall()
    if (this.started - this.lastReading.wall <= BRIEF_MS) return
    // In this order, since a busy system often takes the core away as the CPU clock is read.
    const cpu = this.clock.cpu()
    this.started = this.clock.wall()
    this.lastReading = { wall: this.started, cpu }
  }

  read(): Timing {
    const wall = Math.max(0, this.clock.wall() - this.started - this.discountMs)
    if (wall < BRIEF_MS || this.isPaused) return { charged: wall, cpu: wall, least: 0, most: wall }
    const cpuAtStart = this.lastReading.cpu + (this.started - this.lastReading.wall)
    const cpu = Math.max(0, this.clock.cpu() - cpuAtStart - this.discountMs)
    // Each pause is measured with an error of its own, and those partly cancel.
    const error = this.clock.cpuTick() * Math.sqrt(1 + this.pauses)
    return {
      charged: Math.min(wall, cpu),
      cpu,
      least: Math.min(wall, cpu - error),
      most: Math.min(wall, cpu + error),
    }
  }

  exceeds(limitMs: number): boolean {
    return this.clock.wall() - this.started > limitMs && this.read().least > limitMs
  }

  /** Takes time that has already passed off the count. */
  discount(ms: number): void {
    this.discountMs += ms
  }

  /** Does work that is not to be counted. */
  pauseFor(work: () => void): void {
    this.isPaused = true
    const [wall, cpu] = [this.clock.wall(), this.clock.cpu()]
    work()
    const [wallTaken, cpuTaken] = [this.clock.wall() - wall, this.clock.cpu() - cpu]
    this.pauses++
    this.started += wallTaken
    this.lastReading = { wall: this.lastReading.wall + wallTaken, cpu: this.lastReading.cpu + cpuTaken }
    this.isPaused = false
  }
}
