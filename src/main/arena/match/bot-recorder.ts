import { THINKING_BARS_MS, type BotLog, type BotReport, type Fault } from '../../../shared/arena/types'
import { sum } from '../../../shared/platform/collections'

/** The size limit of one bot's log, in characters. A tournament divides it among the bot's matches. */
export const LOG_CAPACITY = 500_000
/** What a line costs beside its text, so that empty lines fill a log too. */
const LINE_COST = 25

export type BotRecord = Pick<BotReport, 'faults' | 'log' | 'thinking'>

/** Collects a script's faults, log and thinking times in a match. It outlives the script's restarts, and its size is bounded. */
export class BotRecorder {
  /** The game being played, from 1; 0 before the first. */
  game = 0
  readonly faults: Fault[] = []
  private readonly log: BotLog = { lines: [], truncated: false }
  private readonly histogram = Array.from({ length: THINKING_BARS_MS.length + 1 }, () => 0)
  private totalMs = 0
  private maxMs = 0

  constructor(private logCapacity = LOG_CAPACITY) {}

  /** Returns whether the line fitted. */
  writeLog(text: string): boolean {
    this.logCapacity -= text.length + LINE_COST
    if (this.logCapacity < 0) this.log.truncated = true
    else this.log.lines.push({ game: this.game, text })
    return !this.log.truncated
  }

  addThinkingTime(ms: number): void {
    let bar = 0
    while (bar < THINKING_BARS_MS.length && ms > THINKING_BARS_MS[bar]) bar++
    this.histogram[bar]++
    this.totalMs += ms
    this.maxMs = Math.max(this.maxMs, ms)
  }

  record(): BotRecord {
    const { faults, log, histogram, totalMs, maxMs } = this
    const requests = sum(histogram)
    return { faults, log, thinking: { requests, meanMs: totalMs / Math.max(1, requests), maxMs, histogram } }
  }
}
