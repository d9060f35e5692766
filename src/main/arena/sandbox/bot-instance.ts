import { ARENA_LIMITS, type LoadError, type ScriptRequest } from '../../../shared/arena/types'
import { sum } from '../../../shared/platform/collections'
import { LogFilter } from './log-filter'
import { asRunProblem, problem, type RunProblem } from './problems'
import { RequestLog } from './request-log'
import { Sandbox, type Reply, type RerunNeeds, type SandboxSetup, type SandboxState } from './sandbox'
import { finishesWithin, retryWithLongerTimeout } from './watchdog'

const { requestMs, loadMs } = ARENA_LIMITS
/** Of a bot's own time. It bounds the work of getting back to the state before a request. */
const CHECKPOINT_EVERY_MS = 250
/** A stall of the computer does not hit the same request this many times in a row. */
const OVERRUNS_TO_FAULT = 4
/** A coarse clock may prove nothing about any one run, but its mean over this many is close. */
const MAX_RUNS = 32
const MIN_WATCHDOG_MS = 100

interface Run<T = Reply> {
  sandbox: Sandbox
  reply: T | RunProblem
}

/** Does `work` in a new sandbox, under the watchdog. It starts again if it was cut off within its CPU time. */
function runInNewSandbox<T>(
  open: () => Promise<Sandbox>,
  limitMs: number,
  work: (sandbox: Sandbox) => T | RunProblem,
): Promise<Run<T>> {
  return retryWithLongerTimeout(Math.max(MIN_WATCHDOG_MS, 2 * limitMs), async (timeout) => {
    const run: Run<T> = { sandbox: await open(), reply: problem('time') }
    if (finishesWithin(timeout, () => (run.reply = work(run.sandbox)))) return run
    run.sandbox.stopTiming()
    return run.sandbox.timing.least > limitMs ? run : undefined
  })
}

/**
 * A bot from its start to its first fault. A request that seems to pass the limit of time or of memory may only have
 * met a stall of the computer or uncollected garbage. So the bot is put back to where it stood, and asked again.
 */
export class BotInstance {
  readonly hasOnResult: boolean
  /** What `confirm` has to do: settle a request, or only save the state. A request under way counts too. */
  private pending: number | 'checkpoint' | null = null
  /** The reply to the request that was in doubt, once that is settled. */
  private confirmed: Reply | null = null
  /** The state before the first of `requests`. Until there is one, the top level is run again to get there. */
  private checkpoint?: SandboxState
  private msSinceCheckpoint: number

  private constructor(
    private sandbox: Sandbox,
    private readonly setup: SandboxSetup,
    private readonly code: string,
    private readonly requests: RequestLog,
    private readonly log: LogFilter,
  ) {
    this.hasOnResult = sandbox.hasOnResult
    this.msSinceCheckpoint = this.chargedMs
  }

  /** Runs the top level, and once more if it ran out of time. */
  static async load(given: SandboxSetup, code: string): Promise<BotInstance | LoadError> {
    const log = new LogFilter(given.writeLog)
    const setup = { ...given, writeLog: log.write }
    const requests = new RequestLog()
    const attempt = (): Promise<Run<LoadError | null>> =>
      runInNewSandbox<LoadError | null>(
        () => Sandbox.open(setup, requests),
        loadMs,
        (sandbox) => (log.startRun(), sandbox.load(code)),
      )
    const first = await attempt()
    const { sandbox, reply } = first.reply?.cause === 'time' ? await attempt() : first
    return reply ?? new BotInstance(sandbox, setup, code, requests, log)
  }

  /** What the last request was charged. */
  get chargedMs(): number {
    return this.sandbox.timing.charged
  }

  /** Whether `confirm` is needed. Also true if the watchdog has cut a request off. */
  get isInDoubt(): boolean {
    return this.pending !== null
  }

  /** Must be called under the watchdog. If it gives undefined, call `confirm`, and then make the same request again. */
  ask(request: ScriptRequest): Reply | undefined {
    const { confirmed } = this
    this.confirmed = null
    if (confirmed !== null) return confirmed

    if (this.msSinceCheckpoint > CHECKPOINT_EVERY_MS || this.requests.isFull) {
      // Not here, where the watchdog could leave the checkpoint half overwritten.
      this.pending = 'checkpoint'
      return undefined
    }
    this.log.startRequest()
    const reply = this.sandbox.ask((this.pending = this.requests.add(request)))
    if (!this.isCertain({ sandbox: this.sandbox, reply }) || causeOf(reply) === 'memory') return undefined
    this.pending = null
    this.msSinceCheckpoint += this.chargedMs
    return reply
  }

  async confirm(): Promise<void> {
    const { pending } = this
    if (pending === null) return
    if (pending !== 'checkpoint') {
      const { sandbox, reply } = await this.settle(pending)
      this.sandbox = sandbox
      this.confirmed = reply
    }
    if (this.confirmed === null || typeof this.confirmed === 'number') this.saveCheckpoint()
    this.pending = null
  }

  lastAnswer(): string {
    return this.sandbox.lastAnswer()
  }

  private saveCheckpoint(): void {
    this.checkpoint = this.sandbox.save(this.checkpoint)
    this.requests.clear()
    this.log.accepted = this.msSinceCheckpoint = 0
  }

  private async settle(request: number): Promise<Run> {
    const { sandbox, reply } = await this.replayTo(request)
    if (reply) return { sandbox, reply }
    this.checkpoint = sandbox.save(this.checkpoint)
    return this.rerun(request, this.checkpoint)
  }

  /** The bot is told the same times as before, and that its log is full at the same line. */
  private replayTo(request: number): Promise<Run<null>> {
    const { checkpoint: state, requests, code } = this
    const open = (): Promise<Sandbox> => {
      let lines = this.log.accepted
      const setup = { ...this.setup, writeLog: () => lines-- > 0 }
      return Sandbox.open(setup, requests, { state, times: this.sandbox.timesRead })
    }
    return runInNewSandbox<null>(open, loadMs, (sandbox) => {
      const error = state ? null : sandbox.load(code)
      return error ? asRunProblem(error) : sandbox.replay(request)
    })
  }

  /** Whether no stall can explain how this run ended. */
  private isCertain({ sandbox, reply }: Run): boolean {
    return sandbox.timing.most <= requestMs || causeOf(reply) === 'stack'
  }

  /** Only the first run of each kind is kept, since each holds a copy of the bot's memory. */
  private async rerun(request: number, state: SandboxState): Promise<Run> {
    const needs: RerunNeeds = { collection: false, newBytes: 0 }
    let firstOverrun: Run | undefined
    let overruns = 0
    let firstUnclear: Run | undefined
    const unclearMs: number[] = []
    for (;;) {
      const run = await this.runOnce(request, state, needs)
      needs.newBytes = run.sandbox.memoryBytes - state.snapshot.memory.length
      const cause = causeOf(run.reply)
      if (cause === 'memory') {
        if (needs.collection) return run
        needs.collection = true
      } else if (this.isCertain(run)) return run
      else if (cause === 'time') {
        firstOverrun ??= run
        if (++overruns === OVERRUNS_TO_FAULT) return firstOverrun
      } else {
        firstUnclear ??= run
        unclearMs.push(run.sandbox.timing.cpu)
      }
      if (firstUnclear && overruns + unclearMs.length === MAX_RUNS) {
        const isTooSlow = sum(unclearMs) / unclearMs.length > requestMs
        return isTooSlow ? { ...firstUnclear, reply: problem('time') } : firstUnclear
      }
    }
  }

  private runOnce(request: number, state: SandboxState, needs: RerunNeeds): Promise<Run> {
    return runInNewSandbox(
      () => Sandbox.open(this.setup, this.requests, { state }),
      requestMs,
      (sandbox) => (this.log.startRun(), sandbox.askAgain(request, needs)),
    )
  }
}

function causeOf(reply: Reply): string | null {
  return typeof reply === 'number' ? null : reply.cause
}
