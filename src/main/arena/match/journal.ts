import { THINKING_BARS_MS, type BotLog, type BotReport, type Fault } from '../../../shared/arena/types'

/** The room in one bot's log, in characters. A tournament shares it out among the bot's matches. */
export const LOG_ROOM = 500_000
/** What a line costs beside its text, so that empty lines fill a log too. */
const LINE_COST = 25

export type BotRecord = Pick<BotReport, 'faults' | 'log' | 'thinking'>

/** What is written down about a script in a match. It outlives the script's restarts, and its size is bounded. */
export class Journal {
  /** The game being played, from 1; 0 before the first. */
  game = 0
  readonly faults: Fault[] = []
  private readonly log: BotLog = { lines: [], truncated: false }
  private readonly histogram = Array.from({ length: THINKING_BARS_MS.length + 1 }, () => 0)
  private totalMs = 0
  private maxMs = 0

  constructor(private logRoom = LOG_ROOM) {}

  /** Returns whether the line fitted. */
  write(text: string): boolean {
    this.logRoom -= text.length + LINE_COST
    if (this.logRoom < 0) this.log.truncated = true
    else this.log.lines.push({ game: this.game, text })
    return !this.log.truncated
  }

  charge(ms: number): void {
    let bar = 0
    while (bar < THINKING_BARS_MS.length && ms > THINKING_BARS_MS[bar]) bar++
    this.histogram[bar]++
    this.totalMs += ms
    this.maxMs = Math.max(this.maxMs, ms)
  }

  record(): BotRecord {
    const { faults, log, histogram, totalMs, maxMs } = this
    const requests = histogram.reduce((sum, count) => sum + count)
    return { faults, log, thinking: { requests, meanMs: totalMs / Math.max(1, requests), maxMs, histogram } }
  }
}
