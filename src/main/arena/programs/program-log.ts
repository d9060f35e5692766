import { ARENA_LIMITS } from '../../../shared/arena/types'

const { textLength } = ARENA_LIMITS
/** Enough for the deepest stack trace that a JVM prints. */
const TAIL_LENGTH = 100_000

export function cut(text: string): string {
  return text.length > textLength ? `${text.slice(0, textLength)}…` : text
}

/** Turns a program's standard error into log lines. Unlike `readline`, it holds little of an endless line. */
export class ProgramLog {
  private recent = ''
  private unfinishedLine = ''
  private isFull = false

  /** `writeLine` returns whether the line fitted. */
  constructor(private readonly writeLine: (text: string) => boolean) {}

  /** The last that was written, even after the log has filled up. */
  get tail(): string {
    return this.recent
  }

  add(text: string): void {
    this.recent += text
    if (this.recent.length > 2 * TAIL_LENGTH) this.recent = this.recent.slice(-TAIL_LENGTH)
    if (this.isFull) return
    const lines = (this.unfinishedLine + text).split(/\r?\n/)
    this.unfinishedLine = (lines.pop() ?? '').slice(0, textLength + 1)
    this.isFull = !lines.every((line) => this.writeLine(cut(line)))
  }

  end(): void {
    if (this.unfinishedLine) this.add('\n')
  }
}
