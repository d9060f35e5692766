import { EvalFlags, JSException, type JSValueHandle, type QuickJS, type Snapshot } from 'quickjs-wasi'
import { ARENA_LIMITS, type LoadError } from '../../../shared/arena/types'
import { recordOf } from '../../../shared/platform/collections'
import { Stopwatch, type Timing } from './clock'
import { Heap } from './heap'
import { addressOf, memoryOf, takeSnapshot, touchFreeMemory, wordsAt } from './native'
import { BOT_FILE, loadErrorOf, problem, problemOf, type RunProblem } from './problems'
import { MAX_REQUEST_WORDS, type RequestLog } from './request-log'
import type { Vm, VmFactory } from './vm'

const { textLength } = ARENA_LIMITS
/** Describing an error or an answer may run the bot's getters, so it has a limit too. */
const DESCRIBE_MS = 50
const HARNESS_FUNCTIONS = [
  'watch',
  'status',
  'define',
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

/** All of a sandbox between two requests. */
export interface SandboxState {
  snapshot: Snapshot
  harness: Record<keyof Harness, number>
  collectionDueAt: number
  wordsAddress: number
  definitions: number
}

/** Where a sandbox starts from. With neither, it has no bot in it yet. */
export interface SandboxOrigin {
  state?: SandboxState
  /** To be told in place of the real times, until the end of `replay`. */
  times?: readonly number[]
}

/** What earlier runs of a request have shown. */
export interface RerunNeeds {
  /** It ran out of memory, which may have been full of its own garbage. */
  collection: boolean
  /** By how much the sandbox's memory grew. */
  newBytes: number
}

/** The index of the answer in `answers`, −1 if it is not there, or what stopped the bot. */
export type Reply = number | RunProblem

/** A bot's code in QuickJS. It is dropped at its first problem, so no error path disposes of handles. */
export class Sandbox {
  /** Of the last call to `load` or `ask`. */
  timing: Timing = { charged: 0, cpu: 0, least: 0, most: 0 }
  /** What `Date` and `performance` have been told since it was opened or saved. */
  timesRead: number[] = []
  /** Set by `load`. */
  hasOnResult = false
  private quickJs!: QuickJS
  private memory!: WebAssembly.Memory
  private harness!: Harness
  private heap!: Heap
  private stopwatch!: Stopwatch
  /** The harness's array for the request. */
  private wordsAddress = 0
  private words: Int32Array = new Int32Array()
  /** How many of the request log's definitions the harness has. */
  private definitions = 0
  private limitMs = Infinity
  private isRerun = false
  private timesToRepeat?: Iterator<number, undefined>

  private constructor(
    private readonly setup: SandboxSetup,
    private readonly requests: RequestLog,
  ) {}

  static async open(
    setup: SandboxSetup,
    requests: RequestLog,
    { state, times }: SandboxOrigin = {},
  ): Promise<Sandbox> {
    const sandbox = new Sandbox(setup, requests)
    sandbox.timesToRepeat = times?.values()
    const vm = await setup.createVm({
      snapshot: state?.snapshot,
      shouldInterrupt: () => sandbox.poll(),
      readTime: (now) => sandbox.readTime(now),
    })
    sandbox.attach(vm, state)
    return sandbox
  }

  get memoryBytes(): number {
    return this.memory.buffer.byteLength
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
  ask(request: number, limitMs: number = ARENA_LIMITS.requestMs): Reply {
    const { quickJs, harness } = this
    if (this.heap.isCollectionDue) this.heap.collect()
    return this.run(limitMs, () => {
      this.send(request)
      const answer = this.call(this.requests.isMove(request) ? harness.move : harness.onResult)
      let index = answer.toNumber()
      answer.dispose()
      if (quickJs.hasPendingJob()) {
        quickJs.executePendingJobs()
        if (this.call(harness.hasThrown).consume((hasThrown) => hasThrown.toBoolean())) index = THREW
      }
      if (this.isRerun) this.discountFreeing()
      return index
    })
  }

  /** As `ask`, for a request that is in doubt. It takes the trouble to keep the upkeep of memory off the bot's clock. */
  askAgain(request: number, { collection, newBytes }: RerunNeeds): Reply {
    touchFreeMemory(this.quickJs, newBytes)
    this.heap.countBlocks()
    this.heap.setAutomatic(collection)
    this.isRerun = true
    const reply = this.ask(request)
    this.isRerun = false
    if (typeof reply === 'number') this.heap.setAutomatic(false)
    return reply
  }

  /**
   * Makes the requests that were answered before `end`, and collects the bot's garbage.
   * Only a bot that watches the garbage collector can act otherwise this time, and so have a problem.
   */
  replay(end: number): RunProblem | null {
    for (const request of this.requests.before(end)) {
      const reply = this.ask(request, ARENA_LIMITS.loadMs)
      if (typeof reply !== 'number') return reply
    }
    this.timesToRepeat = undefined
    this.heap.collect()
    return null
  }

  /** `spare` is an earlier state, which is of no use afterwards. */
  save(spare?: SandboxState): SandboxState {
    const { quickJs, harness, wordsAddress, definitions } = this
    this.timesRead = []
    return {
      snapshot: takeSnapshot(quickJs, spare?.snapshot),
      harness: recordOf(HARNESS_FUNCTIONS, (name) => quickJs.exportHandle(harness[name])),
      collectionDueAt: this.heap.dueAt,
      wordsAddress,
      definitions,
    }
  }

  lastAnswer(): string {
    return this.describe(this.harness.showAnswer)
  }

  /** Call after the watchdog has cut `load` or `ask` off, to have `timing` set. */
  stopTiming(): void {
    this.timing = this.stopwatch.read()
  }

  private attach({ quickJs, clock, guest }: Vm, state?: SandboxState): void {
    this.quickJs = quickJs
    this.memory = memoryOf(quickJs)
    this.stopwatch = new Stopwatch(clock)
    this.heap = new Heap(quickJs, state?.collectionDueAt)
    const log = (text: JSValueHandle): JSValueHandle =>
      this.setup.writeLog(this.read(text)) ? quickJs.true : quickJs.false
    if (state) {
      quickJs.registerHostCallback('log', log)
      this.harness = recordOf(HARNESS_FUNCTIONS, (name) => quickJs.importHandle(state.harness[name]))
      this.wordsAddress = state.wordsAddress
      this.definitions = state.definitions
      return
    }
    const { answers, seed } = this.setup
    const show = this.call(
      quickJs.evalBytecode(guest.console),
      quickJs.newFunction('log', log),
      quickJs.newNumber(textLength),
    )
    const harness = this.call(
      quickJs.evalBytecode(guest.harness),
      quickJs.newString(JSON.stringify({ answers, seed, maxWords: MAX_REQUEST_WORDS })),
      show,
    )
    this.harness = recordOf(HARNESS_FUNCTIONS, (name) => harness.getProp(name))
    this.wordsAddress = addressOf(quickJs, harness.getProp('buffer'))
  }

  private send(request: number): void {
    const missing = this.requests.missingDefinitions(request, this.definitions)
    if (missing) this.define(missing)
    if (this.words.length === 0) this.words = wordsAt(this.quickJs, this.wordsAddress, MAX_REQUEST_WORDS)
    this.requests.copy(request, this.words)
  }

  private define(sources: readonly string[]): void {
    const values = this.quickJs.evalCode(`[${sources.join()}]`, 'request')
    this.call(this.harness.define, values).dispose()
    values.dispose()
    this.definitions += sources.length
  }

  private poll(): boolean {
    if (this.heap.isCollectionDue) this.stopwatch.pauseFor(() => this.heap.collect())
    if (!this.stopwatch.exceeds(this.limitMs)) return false
    if (this.isRerun) this.discountFreeing()
    return this.stopwatch.exceeds(this.limitMs)
  }

  private discountFreeing(): void {
    this.stopwatch.pauseFor(() => this.stopwatch.discount(this.heap.freeingMs()))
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
    return text.toString().slice(0, textLength + 1)
  }
}

/** For what the harness cannot catch: a syntax error, an interrupt, a lack of memory, or a failure of QuickJS itself. */
function problemFromHost(error: unknown): RunProblem {
  if (error instanceof JSException)
    return problemOf(`${error.name}: ${error.message}`.slice(0, textLength), error.stack ?? '')
  // Deep recursion in QuickJS's own code can overflow the host's stack before QuickJS notices.
  return error instanceof RangeError ? problem('stack') : problem('threw', null, String(error))
}
