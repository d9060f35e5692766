import { EvalFlags, JSException, type JSValueHandle, type QuickJS, type Snapshot } from 'quickjs-wasi'
import { ARENA_LIMITS, type LoadError, type ScriptRequest } from '../../../shared/arena/types'
import { recordOf } from '../../../shared/platform/collections'
import { Stopwatch, type Timing } from './clock'
import consoleSource from './guest/console.js?raw'
import harnessSource from './guest/harness.js?raw'
import { Heap } from './heap'
import { BOT_FILE, loadErrorOf, problem, problemOf, type RunProblem } from './problems'
import type { Vm, VmFactory } from './vm'

const MAX_TEXT_LENGTH = 2000
/** Describing an error or an answer may run the bot's getters, so it has a limit too. */
const DESCRIBE_MS = 50
const HARNESS_FUNCTIONS = [
  'watch',
  'status',
  'move',
  'onResult',
  'hasThrown',
  'showAnswer',
  'showError',
  'showStack',
] as const
/** What the harness returns in place of an answer's index, if the bot threw. */
const THREW = -2

type Harness = Record<(typeof HARNESS_FUNCTIONS)[number], JSValueHandle>

export interface SandboxSetup {
  createVm: VmFactory
  /** Every move that the game has. */
  answers: readonly (string | number)[]
  /** Four words for `Math.random`. */
  seed: readonly number[]
  /** Returns false once the log is full. */
  writeLog(text: string): boolean
}

/** A request with its argument as JSON. */
export interface EncodedRequest {
  call: ScriptRequest['call']
  json: string
}

/** All of a sandbox between two requests. */
export interface SandboxState {
  snapshot: Snapshot
  harness: Record<keyof Harness, number>
  collectionDueAt: number
}

/** The index of the answer in `answers`, −1 if it is not there, or what stopped the bot. */
export type Reply = number | RunProblem

/** A bot's code in QuickJS. It is dropped at its first problem, so no error path disposes of handles. */
export class Sandbox {
  /** Of the last call to `load` or `ask`. */
  timing: Timing = { charged: 0, cpu: 0, least: 0, most: 0 }
  /** What `Date` and `performance` have been told since the last `save`. */
  timesRead: number[] = []
  /** Set by `load`. */
  hasOnResult = false
  private quickJs!: QuickJS
  private harness!: Harness
  private heap!: Heap
  private stopwatch!: Stopwatch
  private limitMs = Infinity
  private timesToRepeat: Iterator<number, undefined> | null = null

  private constructor(private readonly setup: SandboxSetup) {}

  /** A sandbox with no bot in it yet, or one that goes on from a saved state. */
  static async open(setup: SandboxSetup, state?: SandboxState): Promise<Sandbox> {
    const sandbox = new Sandbox(setup)
    const vm = await setup.createVm({
      snapshot: state?.snapshot,
      shouldInterrupt: () => sandbox.poll(),
      readTime: (now) => sandbox.readTime(now),
    })
    sandbox.attach(vm, state)
    return sandbox
  }

  /** Runs the top level. */
  load(code: string): LoadError | null {
    const { quickJs, harness } = this
    let status = ''
    this.heap.setAutomatic(true)
    const failure = this.run(ARENA_LIMITS.loadMs, () => {
      this.call(harness.watch, quickJs.evalCode(code, BOT_FILE, EvalFlags.TYPE_MODULE))
      quickJs.executePendingJobs()
      status = this.call(harness.status).toString()
      return status === 'threw' ? THREW : 0
    })
    if (typeof failure !== 'number') return loadErrorOf(failure, code)
    this.heap.setAutomatic(false)
    this.hasOnResult = status === 'with-onResult'
    return status === 'never-finishes' || status === 'no-move' ? problem(status) : null
  }

  /** The bot is stopped once it is sure to have passed `limitMs`. It may pass it by less, so see `timing` too. */
  ask({ call, json }: EncodedRequest, limitMs: number = ARENA_LIMITS.requestMs): Reply {
    const { quickJs, harness } = this
    if (this.heap.isCollectionDue) this.heap.collect()
    return this.run(limitMs, () => {
      const text = quickJs.newString(json)
      const index = this.call(harness[call], text).consume((answer) => answer.toNumber())
      text.dispose()
      if (!quickJs.hasPendingJob()) return index
      quickJs.executePendingJobs()
      return this.call(harness.hasThrown).consume((answer) => answer.toBoolean()) ? THREW : index
    })
  }

  /** As `ask`, for a request that has run out of memory before. */
  askWithAutomaticCollection(request: EncodedRequest): Reply {
    this.heap.setAutomatic(true)
    const reply = this.ask(request)
    if (typeof reply === 'number') this.heap.setAutomatic(false)
    return reply
  }

  /**
   * Makes requests that were answered before, at the times that the bot was told then, and collects its garbage.
   * Only a bot that watches the garbage collector can act otherwise this time, and so have a problem.
   */
  replay(requests: readonly EncodedRequest[], timesRead: readonly number[]): RunProblem | null {
    this.timesToRepeat = timesRead.values()
    for (const request of requests) {
      const reply = this.ask(request, ARENA_LIMITS.loadMs)
      if (typeof reply !== 'number') return reply
    }
    this.timesToRepeat = null
    this.heap.collect()
    return null
  }

  save(): SandboxState {
    const { quickJs, harness } = this
    return {
      snapshot: quickJs.snapshot(),
      harness: recordOf(HARNESS_FUNCTIONS, (name) => quickJs.exportHandle(harness[name])),
      collectionDueAt: this.heap.dueAt,
    }
  }

  lastAnswer(): string {
    return this.describe(this.harness.showAnswer)
  }

  /** Call after the watchdog has cut `load` or `ask` off, to have `timing` set. */
  stopTiming(): void {
    this.timing = this.stopwatch.read()
  }

  private attach({ quickJs, clock }: Vm, state?: SandboxState): void {
    this.quickJs = quickJs
    this.stopwatch = new Stopwatch(clock)
    this.heap = new Heap(quickJs, state?.collectionDueAt)
    const log = (text: JSValueHandle): JSValueHandle =>
      this.setup.writeLog(this.read(text)) ? quickJs.true : quickJs.false
    if (state) {
      quickJs.registerHostCallback('log', log)
      this.harness = recordOf(HARNESS_FUNCTIONS, (name) => quickJs.importHandle(state.harness[name]))
      return
    }
    const { answers, seed } = this.setup
    const show = this.call(
      quickJs.evalCode(consoleSource, 'console'),
      quickJs.newFunction('log', log),
      quickJs.newNumber(MAX_TEXT_LENGTH),
    )
    const harness = this.call(
      quickJs.evalCode(harnessSource, 'harness'),
      quickJs.newString(JSON.stringify({ answers, seed })),
      show,
    )
    this.harness = recordOf(HARNESS_FUNCTIONS, (name) => harness.getProp(name))
  }

  private poll(): boolean {
    if (this.heap.isCollectionDue) this.stopwatch.pauseFor(() => this.heap.collect())
    return this.stopwatch.exceeds(this.limitMs)
  }

  private readTime(now: number): number {
    const time = this.timesToRepeat?.next().value ?? now
    this.timesRead.push(time)
    return time
  }

  private call(guestFunction: JSValueHandle, ...args: JSValueHandle[]): JSValueHandle {
    return this.quickJs.callFunction(guestFunction, this.quickJs.undefined, ...args)
  }

  private run(limitMs: number, work: () => number): Reply {
    let reply: Reply
    this.limitMs = limitMs
    this.stopwatch.start()
    try {
      reply = work()
    } catch (error) {
      reply = problemFromHost(error)
    }
    this.stopTiming()
    if (reply === THREW)
      reply = problemOf(this.describe(this.harness.showError), this.describe(this.harness.showStack))
    if (this.timing.least <= limitMs) return reply
    // The limit holds even for a bot that finished before the next interrupt. Filling the stack or the heap takes
    // time too, but is the more useful cause to report.
    if (typeof reply === 'number') return problem('time')
    return reply.cause === 'threw' ? problem('time', reply.line) : reply
  }

  private describe(show: JSValueHandle): string {
    this.limitMs = DESCRIBE_MS
    this.stopwatch.start()
    try {
      return this.read(this.call(show))
    } catch {
      return ''
    }
  }

  /** The guest clips its texts, but with methods that a bot can replace. */
  private read(text: JSValueHandle): string {
    return text.toString().slice(0, MAX_TEXT_LENGTH + 1)
  }
}

/** For what the harness cannot catch: a syntax error, an interrupt, a lack of memory, or a failure of QuickJS itself. */
function problemFromHost(error: unknown): RunProblem {
  if (error instanceof JSException)
    return problemOf(`${error.name}: ${error.message}`.slice(0, MAX_TEXT_LENGTH), error.stack ?? '')
  // Deep recursion in QuickJS's own code can overflow the host's stack before QuickJS notices.
  return error instanceof RangeError ? problem('stack') : problem('threw', null, String(error))
}
