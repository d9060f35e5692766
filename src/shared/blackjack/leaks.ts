/** A bot's habits at blackjack. A cost is edge against Hard: wins minus losses a round, as a share of one. */
import type { BlackjackMove, Total } from './types'

/** The opponent's up card by value, in the order of a chart's columns. An ace is 1. */
export const UP_CARDS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1]

/** One total against one up card. */
export interface ChartCell {
  /** How many times the bot chose here. */
  decisions: number
  /** The share of them that were hits. Null if there were none. */
  hitShare: number | null
  /** How often Hard hits here. It looks at the cards, and not only at their total. */
  hardHitShare: number
  cost: number
}

export interface ChartRow extends Total {
  /** In the order of `UP_CARDS`. */
  cells: ChartCell[]
}

/** One wrong move on one total. */
export interface CostlyHabit extends Total {
  move: BlackjackMove
  /** Those against which it costs something, in the order of `UP_CARDS`. */
  upCards: number[]
  /** How often the bot made the move against those cards, and how often Hard would have with the same hands. */
  share: number
  hardShare: number
  cost: number
}

export interface BlackjackLeaks {
  /** How many rounds were judged. */
  games: number
  /** Of the whole chart. */
  cost: number
  /** The costliest first. */
  habits: CostlyHabit[]
  /** The hard totals and then the soft ones, each rising. */
  chart: ChartRow[]
}
