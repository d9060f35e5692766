import { ARENA_LIMITS, type LoadError, type ScriptRequest } from '../../../shared/arena/types'
import { sumBy } from '../../../shared/platform/collections'
import { LogFilter } from './log-filter'
import { problem, type RunProblem } from './problems'
import { Sandbox, type EncodedRequest, type Reply, type SandboxSetup, type SandboxState } from './sandbox'
import { finishesWithin, retryWithLongerTimeout } from './watchdog'

const { requestMs, loadMs } = ARENA_LIMITS
/** Of a bot's own time. It bounds the work of getting back to the state before a request. */
const CHECKPOINT_EVERY_MS = 250
/** A stall of the computer does not hit the same request this many times in a row. */
const OVERRUNS_TO_FAULT = 4
/** A coarse clock may prove nothing about any one run, but its mean over this many is close. */
const MAX_RUNS = 32
const MIN_WATCHDOG_MS = 100

/** A saved state, and the requests that have been answered since. */
interface Checkpoint {
  state: SandboxState
  requests: EncodedRequest[]
  chargedMs: number
}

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
  /** The request under way, or the one that is in doubt. */
  private pending: EncodedRequest | null = null
  /** The reply to the request that was in doubt, once that is settled. */
  private confirmed: Reply | null = null
  private checkpoint: Checkpoint

  private constructor(
    private sandbox: Sandbox,
    private readonly setup: SandboxSetup,
    private readonly log: LogFilter,
  ) {
    this.hasOnResult = sandbox.hasOnResult
    this.checkpoint = this.newCheckpoint()
  }

  /** Runs the top level, and once more if it ran out of time. */
  static async load(given: SandboxSetup, code: string): Promise<BotInstance | LoadError> {
    const log = new LogFilter(given.writeLog)
    const setup = { ...given, writeLog: log.write }
    const attempt = (): Promise<Run<LoadError | null>> =>
      runInNewSandbox<LoadError | null>(
        () => Sandbox.open(setup),
        loadMs,
        (sandbox) => (log.startRun(), sandbox.load(code)),
      )
    const first = await attempt()
    const { sandbox, reply } = first.reply?.cause === 'time' ? await attempt() : first
    return reply ?? new BotInstance(sandbox, setup, log)
  }

  /** What the last request was charged. */
  get chargedMs(): number {
    return this.sandbox.timing.charged
  }

  /** Also true if the watchdog has cut a request off. */
  get isInDoubt(): boolean {
    return this.pending !== null
  }

  /** Must be called under the watchdog. If it gives undefined, call `confirm`, and then make the same request again. */
  ask({ call, argument }: ScriptRequest): Reply | undefined {
    const { confirmed } = this
    this.confirmed = null
    if (confirmed !== null) return confirmed

    const request = (this.pending = { call, json: JSON.stringify(argument) })
    this.log.startRequest()
    if (this.checkpoint.chargedMs > CHECKPOINT_EVERY_MS) this.checkpoint = this.newCheckpoint()
    const reply = this.sandbox.ask(request)
    if (!this.isCertain({ sandbox: this.sandbox, reply }) || causeOf(reply) === 'memory') return undefined
    this.pending = null
    this.checkpoint.requests.push(request)
    this.checkpoint.chargedMs += this.chargedMs
    return reply
  }

  async confirm(): Promise<void> {
    if (!this.pending) return
    const before = await this.replayToRequest()
    const { sandbox, reply } = before.reply
      ? { ...before, reply: before.reply }
      : await this.rerun(this.pending, before.sandbox.save())
    this.sandbox = sandbox
    this.confirmed = reply
    this.pending = null
    if (typeof reply === 'number') this.checkpoint = this.newCheckpoint()
  }

  lastAnswer(): string {
    return this.sandbox.lastAnswer()
  }

  private newCheckpoint(): Checkpoint {
    const state = this.sandbox.save()
    this.sandbox.timesRead = []
    this.log.accepted = 0
    return { state, requests: [], chargedMs: 0 }
  }

  /** The bot is told the same times as before, and that its log is full at the same line. */
  private replayToRequest(): Promise<Run<null>> {
    const { state, requests } = this.checkpoint
    const open = (): Promise<Sandbox> => {
      let lines = this.log.accepted
      return Sandbox.open({ ...this.setup, writeLog: () => lines-- > 0 }, state)
    }
    return runInNewSandbox<null>(open, loadMs, (sandbox) => sandbox.replay(requests, this.sandbox.timesRead))
  }

  /** Whether no stall can explain how this run ended. */
  private isCertain({ sandbox, reply }: Run): boolean {
    return sandbox.timing.most <= requestMs || causeOf(reply) === 'stack'
  }

  private async rerun(request: EncodedRequest, state: SandboxState): Promise<Run> {
    const runs: Run[] = []
    let needsCollection = false
    const overruns = (): Run[] => runs.filter(({ reply }) => causeOf(reply) === 'time')
    while (runs.length < MAX_RUNS && overruns().length < OVERRUNS_TO_FAULT) {
      const run = await this.runOnce(request, state, needsCollection)
      if (causeOf(run.reply) === 'memory') {
        if (needsCollection) return run
        needsCollection = true
      } else if (this.isCertain(run)) return run
      else runs.push(run)
    }
    if (overruns().length === OVERRUNS_TO_FAULT) return overruns()[0]
    const finished = runs.filter(({ reply }) => causeOf(reply) !== 'time')
    const meanMs = sumBy(finished, ({ sandbox }) => sandbox.timing.cpu) / finished.length
    return meanMs > requestMs ? { ...finished[0], reply: problem('time') } : finished[0]
  }

  private runOnce(request: EncodedRequest, state: SandboxState, needsCollection: boolean): Promise<Run> {
    return runInNewSandbox(
      () => Sandbox.open(this.setup, state),
      requestMs,
      (sandbox) => {
        this.log.startRun()
        return needsCollection ? sandbox.askWithAutomaticCollection(request) : sandbox.ask(request)
      },
    )
  }
}

function causeOf(reply: Reply): string | null {
  return typeof reply === 'number' ? null : reply.cause
}
