/** Of a log line, an answer or an error, as for a script. */
const MAX_TEXT_LENGTH = 2000
/** Enough for the deepest stack trace that a JVM prints. */
const TAIL_LENGTH = 100_000

export function cut(text: string): string {
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text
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
    this.unfinishedLine = (lines.pop() ?? '').slice(0, MAX_TEXT_LENGTH + 1)
    this.isFull = !lines.every((line) => this.writeLine(cut(line)))
  }

  end(): void {
    if (this.unfinishedLine) this.add('\n')
  }
}
