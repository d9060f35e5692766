import { dirname } from 'node:path'
import { finished } from 'node:stream/promises'
import { ARENA_LIMITS, type Program, type ProgramProblem } from '../../../shared/arena/types'
import { problem } from '../sandbox/problems'
import { cannotRun, commandFor, type Command } from './command'
import { crashOf } from './crash'
import { ProcessGroup } from './process-group'
import { cut, ProgramLog } from './program-log'
import { RequestTimer, type RequestTime, type TimerOptions } from './request-timer'

/** What one request may add to the log, in characters. A program that has also stopped answering is allowed less. */
const LOG_FLOOD = 2 ** 24
const SILENT_LOG_FLOOD = 2 ** 16
/** A child that has left the program's group may hold its pipes open. */
const DRAIN_MS = 1000

export interface Exchange extends RequestTime {
  reply: string | ProgramProblem
}

/** A running program, which answers each line with a line. Its first problem ends it. */
export class ProgramProcess {
  private readonly log: ProgramLog
  private readonly closed: Promise<void>
  /** What it has printed since its last answer was taken. */
  private output = ''
  private loggedInRequest = 0
  private failure: ProgramProblem | null = null
  /** Set while an answer is awaited. */
  private onReply: (() => void) | null = null

  private constructor(
    private readonly path: string,
    private readonly group: ProcessGroup,
    writeLog: (text: string) => boolean,
    cleanUp: Command['cleanUp'],
  ) {
    const { stdin, stdout, stderr } = group.leader
    this.log = new ProgramLog(writeLog)
    // A broken pipe is reported as the exit or the silence that goes with it.
    for (const pipe of [stdin, stdout, stderr]) pipe.on('error', () => {})
    stdout.setEncoding('utf8').on('data', (text: string) => this.addOutput(text))
    stderr.setEncoding('utf8').on('data', (text: string) => this.addLog(text))
    this.closed = this.close().finally(cleanUp)
  }

  static async start(
    program: Program,
    writeLog: (text: string) => boolean,
  ): Promise<ProgramProcess | ProgramProblem> {
    const command = await commandFor(program).catch(cannotRun)
    if ('cause' in command) return command
    const { file, args, env, cleanUp } = command
    return ProcessGroup.start(file, args, { env, cwd: dirname(program.path) }).then(
      (group) => new ProgramProcess(program.path, group, writeLog, cleanUp),
      cannotRun,
    )
  }

  ask(line: string, options: TimerOptions): Promise<Exchange> {
    return new Promise((resolve) => {
      const timer = new RequestTimer(this.group.pid, options, () => this.failAsSilent(options.timeoutMs))
      this.loggedInRequest = 0
      this.onReply = () => {
        this.onReply = null
        const time = timer.stop()
        // The log that was written before the answer is read first, so that it gets this game's number.
        setImmediate(() => resolve({ reply: this.takeReply(), ...time }))
      }
      if (this.failure) this.onReply()
      else this.group.leader.stdin.write(`${line}\n`)
    })
  }

  /** Settles once no process is left, and the log is complete. */
  stop(): Promise<void> {
    this.group.kill()
    return this.closed
  }

  private takeReply(): string | ProgramProblem {
    const { output, failure } = this
    const end = output.indexOf('\n')
    // An answer stands, though the program has ended since.
    if (end < 0 && failure) return failure
    this.output = output.slice(end + 1)
    return output.slice(0, end).trim()
  }

  private addOutput(text: string): void {
    if (this.failure) return
    this.output += text
    const lines = this.output.split('\n', 3).slice(0, -1)
    if (lines.length > (this.onReply ? 1 : 0)) {
      const quoted = lines.map((line) => JSON.stringify(line.trim()))
      this.reject(problem('extra-output', null, cut(quoted.join(', '))))
    } else if (this.output.length > ARENA_LIMITS.answerLength) this.reject(problem('long-line'))
    else if (lines.length > 0) this.onReply?.()
  }

  private addLog(text: string): void {
    this.log.add(text)
    this.loggedInRequest += text.length
    if (this.loggedInRequest > LOG_FLOOD) this.reject(problem('log-flood'))
  }

  private failAsSilent(timeoutMs: number): void {
    const isFlooding = this.loggedInRequest > SILENT_LOG_FLOOD
    this.reject(isFlooding ? problem('log-flood') : problem('no-answer', null, String(timeoutMs / 1000)))
  }

  private reject(failure: ProgramProblem): void {
    this.output = ''
    this.fail(failure)
  }

  private fail(failure: ProgramProblem): void {
    this.failure ??= failure
    this.group.kill()
    this.onReply?.()
  }

  private async close(): Promise<void> {
    const { leader, ended } = this.group
    await ended
    const signal = AbortSignal.timeout(DRAIN_MS)
    await Promise.allSettled([leader.stdout, leader.stderr].map((pipe) => finished(pipe, { signal })))
    for (const pipe of leader.stdio) pipe?.destroy()
    this.log.end()
    this.fail(crashOf(this.path, leader.exitCode, leader.signalCode, this.log.tail))
  }
}
