import {
  ARENA_LIMITS,
  type Problem,
  type Program,
  type ProgramProblem,
  type ScriptRequest,
} from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { problem } from '../sandbox/problems'
import { Overruns } from './overruns'
import { cut } from './program-log'
import { ProgramProcess } from './program-process'

export interface ProgramSetup {
  program: Program
  game: GameId
  /** Every move of the game. */
  answers: readonly unknown[]
  seed: number
  writeLog(text: string): boolean
}

/** The index of the answer among the game's moves, or a fault. */
type Reply = number | ProgramProblem | Problem<'time' | 'not-a-move'>

function encode({ call, argument }: ScriptRequest): string {
  return JSON.stringify(call === 'move' ? { call, state: argument } : { call: 'result', result: argument })
}

/** An answer is bare, or JSON. */
function indexOfAnswer(line: string, answers: readonly unknown[]): number {
  if (answers.includes(line)) return answers.indexOf(line)
  try {
    return answers.indexOf(JSON.parse(line))
  } catch {
    return -1
  }
}

async function startProcess({
  program,
  game,
  seed,
  writeLog,
}: ProgramSetup): Promise<ProgramProcess | ProgramProblem> {
  const process = await ProgramProcess.start(program, writeLog)
  if (!(process instanceof ProgramProcess)) return process
  const start = JSON.stringify({ call: 'start', game, seed })
  const { reply } = await process.ask(start, { closely: false, timeoutMs: ARENA_LIMITS.programStartMs })
  if (typeof reply === 'string') return process
  await process.stop()
  return reply
}

/** A program from its start to its first fault. It is asked as a `BotInstance` is, but never has its answer at once. */
export class ProgramInstance {
  readonly hasOnResult = true
  /** What the last request was charged. */
  chargedMs = 0
  private pending: ScriptRequest | null = null
  private confirmed: Reply | null = null
  private answer = ''
  private readonly overruns: Overruns

  private constructor(
    private readonly process: ProgramProcess,
    private readonly setup: ProgramSetup,
  ) {
    this.overruns = new Overruns(() => startProcess({ ...setup, writeLog: () => false }))
  }

  static async load(setup: ProgramSetup): Promise<ProgramInstance | ProgramProblem> {
    const process = await startProcess(setup)
    return process instanceof ProgramProcess ? new ProgramInstance(process, setup) : process
  }

  /** Whether a request is waiting for `confirm`. */
  get isInDoubt(): boolean {
    return this.pending !== null
  }

  /** Gives undefined at first: call `confirm`, and make the same request again. The watchdog thus never cuts off I/O. */
  ask(request: ScriptRequest): Reply | undefined {
    const { confirmed } = this
    this.confirmed = null
    if (confirmed === null) this.pending = request
    return confirmed ?? undefined
  }

  async confirm(): Promise<void> {
    if (!this.pending) return
    this.confirmed = await this.send(this.pending)
    this.pending = null
  }

  lastAnswer(): string {
    return cut(this.answer)
  }

  async stop(): Promise<void> {
    await Promise.all([this.process.stop(), this.overruns.stop()])
  }

  private async send(request: ScriptRequest): Promise<Reply> {
    const line = encode(request)
    const options = { closely: this.overruns.isSuspect, timeoutMs: ARENA_LIMITS.programPauseMs }
    const exchange = await this.process.ask(line, options)
    const { reply, least, most } = exchange
    this.chargedMs = most <= ARENA_LIMITS.requestMs ? most : least
    if (typeof reply !== 'string') return reply
    if (await this.overruns.isFault(request.call, line, exchange)) return problem('time')
    this.chargedMs = Math.min(this.chargedMs, ARENA_LIMITS.requestMs)
    if (request.call !== 'move') return 0
    this.answer = reply
    const index = indexOfAnswer(reply, this.setup.answers)
    return index >= 0 ? index : problem('not-a-move', null, cut(JSON.stringify(reply)))
  }
}
