import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core'
import { ARENA_LIMITS, type LoadError, type ScriptRequest } from '../../../shared/arena/types'
import { Stopwatch } from './clock'
import harnessSource from './guest/harness.js?raw'
import { BOT_FILE, loadErrorOf, problem, problemOf, type RunProblem } from './problems'
import type { Vm } from './vm'

const MAX_TEXT_LENGTH = 2000
/** Describing an error or an answer may run the bot's getters, so it has a limit too. */
const DESCRIBE_MS = 50

export interface SandboxSetup {
  /** Every move that the game has. */
  answers: readonly (string | number)[]
  /** Four words for `Math.random`. */
  seed: readonly number[]
  /** Returns false once the log is full. */
  writeLog(text: string): boolean
}

type Harness = Record<'ask' | 'rethrow' | 'showAnswer' | 'showError' | 'showStack', QuickJSHandle>

/** Wraps a value that the bot threw, so that the host can throw it in turn. */
class Thrown {
  constructor(readonly value: QuickJSHandle) {}
}

function unwrap(result: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle {
  if (result.error) throw new Thrown(result.error)
  return result.value
}

/** One run of a bot, from its start to its first problem. It is then dropped, so no error path disposes of handles. */
export class Sandbox {
  /** What the last call to `load` or `ask` was charged. */
  chargedMs = 0
  private readonly context: QuickJSContext
  private readonly harness: Harness
  private readonly handlers = new Map<ScriptRequest['call'], QuickJSHandle>()
  private readonly stopwatch: Stopwatch
  private limitMs = Infinity
  private running = false

  constructor(
    private readonly vm: Vm,
    setup: SandboxSetup,
  ) {
    this.context = vm.context
    this.stopwatch = new Stopwatch(vm.clock)
    this.harness = this.installHarness(setup)
    this.context.runtime.setInterruptHandler(() => this.stopwatch.exceeds(this.limitMs) || vm.isOverMemory())
  }

  /** Runs the top level. */
  load(code: string): LoadError | null {
    const { context } = this
    let finished = false
    const failure = this.run(ARENA_LIMITS.loadMs, () => {
      const evaluation = unwrap(context.evalCode(code, BOT_FILE, { type: 'module' }))
      this.runPromiseJobs()
      const state = context.getPromiseState(evaluation)
      if (state.type === 'rejected') throw new Thrown(state.error)
      if (state.type === 'pending') return
      finished = true
      for (const name of ['move', 'onResult'] as const) {
        const handler = context.getProp(state.value, name)
        if (context.typeof(handler) === 'function') this.handlers.set(name, handler)
      }
    })
    if (failure) return loadErrorOf(failure, code)
    if (!finished) return problem('never-finishes')
    return this.handles('move') ? null : problem('no-move')
  }

  handles(call: ScriptRequest['call']): boolean {
    return this.handlers.has(call)
  }

  /** Returns the index of the answer in `answers`, or −1 if it is not there. */
  ask({ call, argument }: ScriptRequest): number | RunProblem {
    const { context } = this
    const handler = this.handlers.get(call) ?? context.undefined
    const json = JSON.stringify(argument)
    let index = -1
    const failure = this.run(ARENA_LIMITS.requestMs, () => {
      const text = context.newString(json)
      const answer = unwrap(context.callFunction(this.harness.ask, context.undefined, handler, text))
      index = context.getNumber(answer)
      answer.dispose()
      text.dispose()
      this.runPromiseJobs()
    })
    return failure ?? index
  }

  lastAnswer(): string {
    return this.describe(this.harness.showAnswer)
  }

  /** Call after the watchdog has fired. Returns whether this bot was running then, and past its time limit. */
  wasHung(): boolean {
    if (!this.running) return false
    this.chargedMs = this.stopwatch.elapsed()
    return this.chargedMs > this.limitMs
  }

  private installHarness({ answers, seed, writeLog }: SandboxSetup): Harness {
    const { context } = this
    const module = unwrap(context.evalCode(harnessSource, 'harness', { type: 'module' }))
    const setup = context.newString(JSON.stringify({ answers, seed, maxTextLength: MAX_TEXT_LENGTH }))
    const log = context.newFunction('log', (text) =>
      writeLog(this.read(text)) ? context.true : context.false,
    )
    const harness = unwrap(context.callMethod(module, 'harness', [setup, log]))
    const part = (name: keyof Harness): QuickJSHandle => context.getProp(harness, name)
    return {
      ask: part('ask'),
      rethrow: part('rethrow'),
      showAnswer: part('showAnswer'),
      showError: part('showError'),
      showStack: part('showStack'),
    }
  }

  private run(limitMs: number, work: () => void): RunProblem | null {
    let failure: unknown = null
    this.limitMs = limitMs
    this.stopwatch.start()
    this.running = true
    try {
      work()
    } catch (error) {
      failure = error
    }
    this.running = false
    this.chargedMs = this.stopwatch.elapsed()

    const overMemory = this.vm.isOverMemory()
    const found = failure === null ? null : this.explain(failure)
    // The limits hold even for a bot that caught the error, or finished before the next interrupt.
    if (overMemory) return problem('memory', found?.line)
    // Filling the stack takes time too, but the overflow is the more useful cause to report.
    return this.chargedMs > limitMs && found?.cause !== 'stack' ? problem('time', found?.line) : found
  }

  private runPromiseJobs(): void {
    const { runtime } = this.context
    if (!runtime.hasPendingJob()) return
    const { error } = runtime.executePendingJobs()
    if (error) throw new Thrown(error)
    unwrap(this.context.callFunction(this.harness.rethrow, this.context.undefined))
  }

  private explain(failure: unknown): RunProblem {
    // Deep recursion in QuickJS's own code overflows the host's stack before QuickJS notices.
    if (failure instanceof RangeError) return problem('stack')
    if (!(failure instanceof Thrown)) return problem('threw', null, String(failure))
    const { showError, showStack } = this.harness
    return problemOf(this.describe(showError, failure.value), this.describe(showStack, failure.value))
  }

  private describe(show: QuickJSHandle, value = this.context.undefined): string {
    const { context, stopwatch } = this
    context.runtime.setInterruptHandler(() => stopwatch.exceeds(this.chargedMs + DESCRIBE_MS))
    this.running = true
    try {
      return this.read(unwrap(context.callFunction(show, context.undefined, value)))
    } catch {
      return ''
    } finally {
      this.running = false
    }
  }

  /** The harness clips its texts, but with methods that a bot can replace. */
  private read(text: QuickJSHandle): string {
    return this.context.getString(text).slice(0, MAX_TEXT_LENGTH + 1)
  }
}
