import {
  ARENA_LIMITS,
  type Fault,
  type LoadError,
  type Script,
  type ScriptRequest,
} from '../../../shared/arena/types'
import type { GameId, Move, View } from '../../../shared/games'
import type { Result, Series } from '../../../shared/table/results'
import type { Seat } from '../../../shared/table/seats'
import { GAMES } from '../../games'
import { Random } from '../../platform/random'
import { scriptResult } from '../engine/protocol'
import { compile, withTypeScriptHint } from '../sandbox/compile'
import { problem } from '../sandbox/problems'
import { Sandbox } from '../sandbox/sandbox'
import type { VmFactory } from '../sandbox/vm'
import { finishesWithin, retryWithLongerTimeout } from '../sandbox/watchdog'
import { BotRecorder } from './bot-recorder'

export interface ScriptBotSetup<G extends GameId> {
  game: G
  script: Script
  seat: Seat
  seed: number
  logCapacity?: number
}

type PendingFault = Omit<Fault, 'game' | 'request'>

/** A script that loaded once may fail to load again, since its top level can use `Math.random` and `Date`. */
function asFault({ cause, line, detail }: LoadError): PendingFault {
  const isRunCause = cause === 'time' || cause === 'stack' || cause === 'memory'
  return problem(isRunCause ? cause : 'threw', line, detail)
}

/**
 * A user's bot, through all its restarts. Requests are synchronous, and must be made under the watchdog.
 * Call `start` before the first request, and again whenever `needsStart`.
 */
export class ScriptBot<G extends GameId> {
  readonly recorder: BotRecorder
  private code?: string | LoadError
  /** The running script; or the fault that its next request will get; or null, when it has to be started. */
  private instance: Sandbox | PendingFault | null = null

  constructor(
    private readonly createVm: VmFactory,
    private readonly setup: ScriptBotSetup<G>,
  ) {
    this.recorder = new BotRecorder(setup.logCapacity)
  }

  get needsStart(): boolean {
    return this.instance === null
  }

  /** Runs the top level with fresh variables. If that fails, the next request is a fault. */
  async start(): Promise<LoadError | null> {
    const code = (this.code ??= await compile(this.setup.script))
    const loaded = typeof code === 'string' ? await this.load(code) : code
    this.instance = loaded instanceof Sandbox ? loaded : asFault(loaded)
    if (loaded instanceof Sandbox) return null
    return typeof code === 'string' && !this.setup.script.typescript
      ? withTypeScriptHint(loaded, code)
      : loaded
  }

  /** Returns null for a fault. */
  move(view: View<G>, game: number): Move<G> | null {
    const { answers, state, allows } = GAMES[this.setup.game].arena
    const { seat } = this.setup
    const request: ScriptRequest = { call: 'move', argument: state(view, seat) }
    this.recorder.game = game
    const { instance } = this
    if (!(instance instanceof Sandbox)) return this.fault(request, instance)
    const index = instance.ask(request)
    if (typeof index !== 'number') return this.fault(request, index)
    if (index < 0 || !allows(view, seat, answers[index])) {
      return this.fault(request, problem('illegal', null, instance.lastAnswer()))
    }
    this.recorder.addThinkingTime(instance.chargedMs)
    return answers[index]
  }

  /** The series includes the game just played. Returns null for a fault. */
  onResult(result: Result, series: Series, game: number): true | null {
    const { instance } = this
    if (instance instanceof Sandbox && !instance.handles('onResult')) return true
    const request = { call: 'onResult', argument: scriptResult(result, series, this.setup.seat) } as const
    this.recorder.game = game
    if (!(instance instanceof Sandbox)) return this.fault(request, instance)
    const index = instance.ask(request)
    if (typeof index !== 'number') return this.fault(request, index)
    this.recorder.addThinkingTime(instance.chargedMs)
    return true
  }

  /** Call after the watchdog has fired. Returns whether this bot hung; if so, the repeated request is a time fault. */
  attributeHang(): boolean {
    if (!(this.instance instanceof Sandbox && this.instance.wasHung())) return false
    this.recorder.addThinkingTime(this.instance.chargedMs)
    this.instance = problem('time')
    return true
  }

  private fault(request: ScriptRequest, cause: PendingFault | null): null {
    if (cause === null) throw new Error('The bot has not been started')
    if (this.instance instanceof Sandbox) this.recorder.addThinkingTime(this.instance.chargedMs)
    this.recorder.faults.push({ game: this.recorder.game, ...cause, request })
    this.instance = null
    return null
  }

  private load(code: string): Promise<Sandbox | LoadError> {
    const { game, seed, seat } = this.setup
    const random = new Random(seed, 'script', seat, this.recorder.faults.length)
    const sandboxSetup = {
      answers: GAMES[game].arena.answers,
      seed: Array.from({ length: 4 }, () => random.word()),
      writeLog: (text: string) => this.recorder.writeLog(text),
    }
    return retryWithLongerTimeout<Sandbox | LoadError>(2 * ARENA_LIMITS.loadMs, async (timeout) => {
      const sandbox = new Sandbox(await this.createVm(), sandboxSetup)
      let error: LoadError | null = null
      if (finishesWithin(timeout, () => (error = sandbox.load(code)))) return error ?? sandbox
      return sandbox.wasHung() ? problem('time') : undefined
    })
  }
}
