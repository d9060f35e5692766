import type {
  Fault,
  LoadError,
  Program,
  ProgramProblem,
  Script,
  ScriptRequest,
} from '../../../shared/arena/types'
import type { GameId, Move, View } from '../../../shared/games'
import type { Result, Series } from '../../../shared/table/results'
import type { Seat } from '../../../shared/table/seats'
import { GAMES } from '../../games'
import { Random } from '../../platform/random'
import { scriptResult } from '../engine/protocol'
import { ProgramInstance } from '../programs/program-instance'
import { BotInstance } from '../sandbox/bot-instance'
import { compile, withTypeScriptHint } from '../sandbox/compile'
import { asRunProblem, problem } from '../sandbox/problems'
import type { SandboxSetup } from '../sandbox/sandbox'
import type { VmFactory } from '../sandbox/vm'
import { BotRecorder } from './bot-recorder'

export interface UserBotSetup<G extends GameId> {
  game: G
  script: Script | Program
  seat: Seat
  seed: number
  /** Which of the seed's two streams of random numbers it draws from. By default, its seat's. */
  stream?: Seat
}

type Instance = BotInstance | ProgramInstance
type PendingFault = Omit<Fault, 'game' | 'request'>

function isRunning(instance: Instance | PendingFault | null): instance is Instance {
  return instance instanceof BotInstance || instance instanceof ProgramInstance
}

/**
 * A user's script or program, through all its restarts. Requests are synchronous, and a script's must be made under
 * the watchdog. Call `prepare` before one whenever `needsPreparing`. A request that gives undefined is to be made again
 * after that. Call `stop` at the end.
 */
export class UserBot<G extends GameId> {
  /** While this is set, a script's requests are not made but give undefined, so they need no watchdog. */
  isOnHold = false
  /** Whether its last request was put off in that way. */
  isWaiting = false
  private restarts = 0
  private code?: string | LoadError
  /** The program's latest start, which is kept after a fault so that it can be stopped. */
  private program?: ProgramInstance | ProgramProblem
  /** The running bot; or the fault that its next request will get; or null, when it has to be started. */
  private instance: Instance | PendingFault | null = null

  constructor(
    private readonly createVm: VmFactory,
    private readonly setup: UserBotSetup<G>,
    readonly recorder = new BotRecorder(),
  ) {}

  get isScript(): boolean {
    return 'source' in this.setup.script
  }

  /** Whether its last request seemed to pass a limit, was cut off by the watchdog, or is yet to be sent to a program. */
  get isInDoubt(): boolean {
    return isRunning(this.instance) && this.instance.isInDoubt
  }

  get needsPreparing(): boolean {
    return this.instance === null || this.isInDoubt
  }

  async prepare(): Promise<void> {
    if (isRunning(this.instance)) await this.instance.confirm()
    else if (this.instance === null) await this.start()
  }

  /** Starts it with fresh variables. If that fails, the next request is a fault. */
  start(): Promise<LoadError | null> {
    const { script, seed, seat, stream = seat } = this.setup
    const random = new Random(seed, 'script', stream, this.restarts)
    return 'source' in script ? this.startScript(script, random) : this.startProgram(script, random)
  }

  /** Ends a program's processes. */
  async stop(): Promise<void> {
    if (this.program instanceof ProgramInstance) await this.program.stop()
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
    if (isRunning(this.instance) && !this.instance.hasOnResult) return true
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
    this.isWaiting = this.isOnHold
    if (this.isWaiting) return undefined
    recorder.game = game
    if (!isRunning(instance)) return this.fault(request, instance)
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

  private async startScript(script: Script, random: Random): Promise<LoadError | null> {
    const code = (this.code ??= await compile(script))
    const seed = Array.from({ length: 4 }, () => random.word())
    const setup = { ...this.instanceSetup(), createVm: this.createVm, seed }
    const loaded = typeof code === 'string' ? await BotInstance.load(setup, code) : code
    this.instance = loaded instanceof BotInstance ? loaded : asRunProblem(loaded)
    if (loaded instanceof BotInstance) return null
    return typeof code === 'string' && !script.typescript ? withTypeScriptHint(loaded, code) : loaded
  }

  private async startProgram(program: Program, random: Random): Promise<LoadError | null> {
    await this.stop()
    const setup = { ...this.instanceSetup(), program, game: this.setup.game, seed: random.below(2 ** 31) }
    // A start that hung is not tried again: waiting for it after every fault would take minutes.
    const hung =
      this.program && 'cause' in this.program && this.program.cause === 'no-answer' ? this.program : null
    const loaded = hung ?? (await ProgramInstance.load(setup))
    this.instance = this.program = loaded
    return loaded instanceof ProgramInstance ? null : loaded
  }

  private instanceSetup(): Pick<SandboxSetup, 'answers' | 'writeLog'> {
    return { answers: GAMES[this.setup.game].arena.answers, writeLog: (text) => this.recorder.writeLog(text) }
  }
}
