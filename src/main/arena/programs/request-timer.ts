import { setImmediate as afterPolling, setTimeout as sleep } from 'node:timers/promises'
import { ARENA_LIMITS } from '../../../shared/arena/types'
import { CAN_READ_WAITS, readWaits, waitSince, type Waits } from './run-queue'

const LOOK_EVERY_MS = 1
/** A longer gap between two looks is a stall of the computer, or Ctrl+Z. */
const STALL_MS = 50
/** Between looks without a pause, a longer gap means that other work had the processor. */
const PREEMPTED_MS = 1
/** A program can keep itself waiting for a processor with threads of its own, so waits excuse only so much. */
const MAX_SLOWDOWN = 10

/** A program's own time on a request is between `least` and `most`. All are in milliseconds. */
export interface RequestTime {
  least: number
  most: number
  wall: number
}

export interface TimerOptions {
  /** Watching closely costs more than a quick request does, but misses none of its start. */
  closely: boolean
  timeoutMs: number
}

/**
 * Times one request to a program. That an answer was read late may be this thread's doing, so what counts is how long
 * the answer was seen to be missing, less the program's wait for a processor. Where the system does not tell that wait,
 * a close watch competes for the processors itself, and counts only the time for which it gets one.
 */
export class RequestTimer {
  private readonly started: number
  private readonly firstLook: NodeJS.Timeout | undefined
  private waitsBefore: Waits | null = null
  private missingMs = 0
  private isStopped = false

  constructor(
    private readonly pid: number,
    private readonly options: TimerOptions,
    private readonly onTimeout: () => void,
  ) {
    if (options.closely) void this.watch()
    else this.firstLook = setTimeout(() => void this.watch(), LOOK_EVERY_MS)
    this.started = performance.now()
  }

  stop(): RequestTime {
    const wall = performance.now() - this.started
    this.isStopped = true
    clearTimeout(this.firstLook)
    const waited = wall > ARENA_LIMITS.requestMs ? this.waited() : 0
    return { least: Math.max(0, this.missingMs - waited), most: Math.max(0, wall - waited), wall }
  }

  private waited(): number {
    return this.waitsBefore ? waitSince(this.waitsBefore, this.pid) : 0
  }

  private async watch(): Promise<void> {
    const { closely, timeoutMs } = this.options
    const competes = closely && !CAN_READ_WAITS
    if (CAN_READ_WAITS) this.waitsBefore = readWaits(this.pid)
    let lastLook = performance.now()
    do {
      if (!competes) await sleep(LOOK_EVERY_MS)
      const look = performance.now()
      // An answer that was in the pipe by then is read before this goes on.
      await afterPolling()
      if (this.isStopped) return
      if (look - lastLook <= (competes ? PREEMPTED_MS : STALL_MS)) this.missingMs += look - lastLook
      else if (!competes) this.missingMs += LOOK_EVERY_MS
      lastLook = look
    } while (!this.hasPassed(timeoutMs))
    this.onTimeout()
  }

  private hasPassed(limitMs: number): boolean {
    const { missingMs } = this
    return missingMs > limitMs && (missingMs > MAX_SLOWDOWN * limitMs || missingMs - this.waited() > limitMs)
  }
}
