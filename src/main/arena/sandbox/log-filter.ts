/** When a bot's code is run again, passes on only the lines that no earlier run has logged. */
export class LogFilter {
  /** Counts the lines that the log had space for. */
  accepted = 0
  private written = 0
  private fitted = 0
  private seen = 0

  constructor(private readonly writeLog: (text: string) => boolean) {}

  startRun(): void {
    this.seen = 0
  }

  startRequest(): void {
    this.written = this.fitted = this.seen = 0
  }

  readonly write = (text: string): boolean => {
    if (++this.seen > this.written) {
      this.written++
      if (this.writeLog(text)) {
        this.fitted++
        this.accepted++
      }
    }
    return this.seen <= this.fitted
  }
}
