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
import { blameTypes, compile } from '../sandbox/compile'
import type { Engine } from '../sandbox/engine'
import { problem } from '../sandbox/problems'
import { Sandbox } from '../sandbox/sandbox'
import { finishesWithin, patiently } from '../sandbox/watchdog'
import { Journal } from './journal'

export interface ScriptSeating<G extends GameId> {
  game: G
  script: Script
  seat: Seat
  seed: number
  logRoom?: number
}

type FaultProblem = Omit<Fault, 'game' | 'request'>

/** A script that loaded once may fail to load again, since its top level has chance and a clock. */
function asFault({ cause, line, detail }: LoadError): FaultProblem {
  const isRunCause = cause === 'time' || cause === 'stack' || cause === 'memory'
  return problem(isRunCause ? cause : 'threw', line, detail)
}

/**
 * A user's bot, through all its restarts. Requests are synchronous, and must be made under the watchdog.
 * Call `start` before the first request, and again whenever `needsStart`.
 */
export class ScriptBot<G extends GameId> {
  readonly journal: Journal
  private code?: string | LoadError
  /** The running script; or the fault that its next request will get; or null, when it has to be started. */
  private life: Sandbox | FaultProblem | null = null

  constructor(
    private readonly engine: Engine,
    private readonly seating: ScriptSeating<G>,
  ) {
    this.journal = new Journal(seating.logRoom)
  }

  get needsStart(): boolean {
    return this.life === null
  }

  /** Runs the top level with fresh variables. If that fails, the next request is a fault. */
  async start(): Promise<LoadError | null> {
    const code = (this.code ??= await compile(this.seating.script))
    const loaded = typeof code === 'string' ? await this.load(code) : code
    this.life = loaded instanceof Sandbox ? loaded : asFault(loaded)
    if (loaded instanceof Sandbox) return null
    return typeof code === 'string' && !this.seating.script.typescript ? blameTypes(loaded, code) : loaded
  }

  /** Returns null for a fault. */
  move(view: View<G>, game: number): Move<G> | null {
    const { answers, state, allows } = GAMES[this.seating.game].arena
    const { seat } = this.seating
    const request: ScriptRequest = { call: 'move', argument: state(view, seat) }
    this.journal.game = game
    const { life } = this
    if (!(life instanceof Sandbox)) return this.fault(request, life)
    const place = life.ask(request)
    if (typeof place !== 'number') return this.fault(request, place)
    if (place < 0 || !allows(view, seat, answers[place])) {
      return this.fault(request, problem('illegal', null, life.lastAnswer()))
    }
    this.journal.charge(life.chargedMs)
    return answers[place]
  }

  /** The series includes the game just played. Returns null for a fault. */
  onResult(result: Result, series: Series, game: number): true | null {
    const { life } = this
    if (life instanceof Sandbox && !life.handles('onResult')) return true
    const request = { call: 'onResult', argument: scriptResult(result, series, this.seating.seat) } as const
    this.journal.game = game
    if (!(life instanceof Sandbox)) return this.fault(request, life)
    const place = life.ask(request)
    if (typeof place !== 'number') return this.fault(request, place)
    this.journal.charge(life.chargedMs)
    return true
  }

  /** After the watchdog has struck. If this bot is to blame, it answers the repeated request with its fault. */
  ownsUpToHang(): boolean {
    if (!(this.life instanceof Sandbox && this.life.wasHung())) return false
    this.journal.charge(this.life.chargedMs)
    this.life = problem('time')
    return true
  }

  private fault(request: ScriptRequest, cause: FaultProblem | null): null {
    if (cause === null) throw new Error('The bot has not been started')
    if (this.life instanceof Sandbox) this.journal.charge(this.life.chargedMs)
    this.journal.faults.push({ game: this.journal.game, ...cause, request })
    this.life = null
    return null
  }

  private load(code: string): Promise<Sandbox | LoadError> {
    const { game, seed, seat } = this.seating
    const random = new Random(seed, 'script', seat, this.journal.faults.length)
    const setup = {
      answers: GAMES[game].arena.answers,
      seed: Array.from({ length: 4 }, () => random.word()),
      writeLog: (text: string) => this.journal.write(text),
    }
    return patiently<Sandbox | LoadError>(2 * ARENA_LIMITS.loadMs, async (timeout) => {
      const sandbox = new Sandbox(await this.engine(), setup)
      let error: LoadError | null = null
      if (finishesWithin(timeout, () => (error = sandbox.load(code)))) return error ?? sandbox
      return sandbox.wasHung() ? problem('time') : undefined
    })
  }
}
