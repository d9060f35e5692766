import { ARENA_LIMITS, type ProgramProblem, type ScriptRequest } from '../../../shared/arena/types'
import { ProgramProcess } from './program-process'
import type { RequestTime } from './request-timer'

const { requestMs } = ARENA_LIMITS
/** Neither warm-up, garbage collection nor a stall slows this many requests in a row. */
const OVERRUNS_TO_FAULT = 8
/** On a busy computer, a run may prove nothing either way. */
const MAX_RUNS = 32
/** For how many requests after a late answer a program is watched closely. */
const SUSPECT_FOR = 20

/** How a run of requests kept to the limit. */
class Pace {
  private overrunsInARow = 0
  private behindMs = 0

  get isTooSlow(): boolean {
    return this.overrunsInARow >= OVERRUNS_TO_FAULT || this.behindMs > ARENA_LIMITS.programPauseMs
  }

  add({ least, most }: RequestTime): void {
    if (least > requestMs) this.overrunsInARow++
    else if (most <= requestMs) this.overrunsInARow = 0
    this.behindMs = Math.max(0, this.behindMs + least - requestMs)
  }
}

/**
 * Tells a program's slow thinking from its pauses. A process cannot be put back to before a request, so a second copy
 * is asked instead. That copy has learned nothing, so overruns that persist are a fault too.
 */
export class Overruns {
  private readonly paces = { move: new Pace(), onResult: new Pace() }
  private copy?: ProgramProcess | ProgramProblem
  private suspectFor = 0

  constructor(private readonly startCopy: () => Promise<ProgramProcess | ProgramProblem>) {}

  get isSuspect(): boolean {
    return this.suspectFor > 0
  }

  /** Is told of every request that was answered. */
  async isFault(call: ScriptRequest['call'], line: string, time: RequestTime): Promise<boolean> {
    this.suspectFor = time.wall > requestMs ? SUSPECT_FOR : this.suspectFor - 1
    this.paces[call].add(time)
    return time.least > requestMs && (this.paces[call].isTooSlow || (await this.isCopyTooSlow(line)))
  }

  async stop(): Promise<void> {
    if (this.copy instanceof ProgramProcess) await this.copy.stop()
  }

  private async isCopyTooSlow(line: string): Promise<boolean> {
    const copy = (this.copy ??= await this.startCopy())
    if (!(copy instanceof ProgramProcess)) return false
    const pace = new Pace()
    for (let run = 0; run < MAX_RUNS && !pace.isTooSlow; run++) {
      const exchange = await copy.ask(line, { closely: true, timeoutMs: ARENA_LIMITS.programPauseMs })
      // A copy may fail only because it has not seen the game so far, which proves nothing.
      if (typeof exchange.reply !== 'string' || exchange.most <= requestMs) return false
      pace.add(exchange)
    }
    return pace.isTooSlow
  }
}
