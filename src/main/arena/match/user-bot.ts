import type { Fault, LoadError, Script, ScriptRequest } from '../../../shared/arena/types'
import type { GameId, Move, View } from '../../../shared/games'
import type { Result, Series } from '../../../shared/table/results'
import type { Seat } from '../../../shared/table/seats'
import { GAMES } from '../../games'
import { Random } from '../../platform/random'
import { scriptResult } from '../engine/protocol'
import { BotInstance } from '../sandbox/bot-instance'
import { compile, withTypeScriptHint } from '../sandbox/compile'
import { problem } from '../sandbox/problems'
import type { VmFactory } from '../sandbox/vm'
import { BotRecorder } from './bot-recorder'

export interface UserBotSetup<G extends GameId> {
  game: G
  script: Script
  seat: Seat
  seed: number
  /** Which of the seed's two streams of random numbers it draws from. By default, its seat's. */
  stream?: Seat
}

type PendingFault = Omit<Fault, 'game' | 'request'>

/** A script that loaded once may fail to load again, since its top level can use `Math.random` and `Date`. */
function asFault({ cause, line, detail }: LoadError): PendingFault {
  const isRunCause = cause === 'time' || cause === 'stack' || cause === 'memory'
  return problem(isRunCause ? cause : 'threw', line, detail)
}

/**
 * A user's bot, through all its restarts. Requests are synchronous, and must be made under the watchdog. Call
 * `prepare` before one whenever `needsPreparing`. A request that gives undefined is to be made again after that.
 */
export class UserBot<G extends GameId> {
  private restarts = 0
  private code?: string | LoadError
  /** The running script; or the fault that its next request will get; or null, when it has to be started. */
  private instance: BotInstance | PendingFault | null = null

  constructor(
    private readonly createVm: VmFactory,
    private readonly setup: UserBotSetup<G>,
    readonly recorder = new BotRecorder(),
  ) {}

  /** Whether its last request seemed to pass a limit, or was cut off by the watchdog. */
  get isInDoubt(): boolean {
    return this.instance instanceof BotInstance && this.instance.isInDoubt
  }

  get needsPreparing(): boolean {
    return this.instance === null || this.isInDoubt
  }

  async prepare(): Promise<void> {
    if (this.instance instanceof BotInstance) await this.instance.confirm()
    else if (this.instance === null) await this.start()
  }

  /** Runs the top level with fresh variables. If that fails, the next request is a fault. */
  async start(): Promise<LoadError | null> {
    const code = (this.code ??= await compile(this.setup.script))
    const loaded = typeof code === 'string' ? await this.load(code) : code
    this.instance = loaded instanceof BotInstance ? loaded : asFault(loaded)
    if (loaded instanceof BotInstance) return null
    return typeof code === 'string' && !this.setup.script.typescript
      ? withTypeScriptHint(loaded, code)
      : loaded
  }

  /** Returns null for a fault. */
  move(view: View<G>, game: number): Move<G> | null | undefined {
    const { answers, state, allows } = GAMES[this.setup.game].arena
    const { seat } = this.setup
    const isLegal = (index: number): boolean => index >= 0 && allows(view, seat, answers[index])
    const index = this.ask({ call: 'move', argument: state(view, seat) }, game, isLegal)
    return typeof index === 'number' ? answers[index] : index
  }

  /** The series includes the game just played. Returns null for a fault. */
  onResult(result: Result, series: Series, game: number): true | null | undefined {
    if (this.instance instanceof BotInstance && !this.instance.hasOnResult) return true
    const argument = scriptResult(result, series, this.setup.seat)
    const index = this.ask({ call: 'onResult', argument }, game, () => true)
    return typeof index === 'number' ? true : index
  }

  private ask(
    request: ScriptRequest,
    game: number,
    isLegal: (index: number) => boolean,
  ): number | null | undefined {
    const { instance, recorder } = this
    if (instance === null) throw new Error('The bot has not been started')
    recorder.game = game
    if (!(instance instanceof BotInstance)) return this.fault(request, instance)
    const reply = instance.ask(request)
    if (reply === undefined) return undefined
    recorder.addThinkingTime(instance.chargedMs)
    if (typeof reply !== 'number') return this.fault(request, reply)
    return isLegal(reply) ? reply : this.fault(request, problem('illegal', null, instance.lastAnswer()))
  }

  private fault(request: ScriptRequest, cause: PendingFault): null {
    this.recorder.faults.push({ game: this.recorder.game, ...cause, request })
    this.instance = null
    this.restarts++
    return null
  }

  private load(code: string): Promise<BotInstance | LoadError> {
    const { game, seed, seat, stream = seat } = this.setup
    const random = new Random(seed, 'script', stream, this.restarts)
    const sandboxSetup = {
      createVm: this.createVm,
      answers: GAMES[game].arena.answers,
      seed: Array.from({ length: 4 }, () => random.word()),
      writeLog: (text: string) => this.recorder.writeLog(text),
    }
    return BotInstance.load(sandboxSetup, code)
  }
}
