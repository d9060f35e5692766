import * as z from 'zod'
import { count } from '../platform/schemas'
import type { GameSchemas } from '../table/game-schemas'
import type { BlackjackLeaks, ChartRow } from './leaks'
import { MISTAKE_KINDS, type MILESTONES } from './progress'
import { puzzleExplanation, type BlackjackExplanation } from './puzzle-schema'
import {
  RANKS,
  SUITS,
  type Advice,
  type BlackjackEvent,
  type BlackjackMove,
  type BlackjackScriptState,
  type BlackjackView,
  type Card,
  type Review,
} from './types'

const DECK_SIZE = RANKS.length * SUITS.length

interface BlackjackTypes {
  /** The deck's order, top card first. */
  deal: readonly Card[]
  move: BlackjackMove
  view: BlackjackView
  event: BlackjackEvent
  advice: Advice
  review: Review
  leaks: BlackjackLeaks
  habits: never
  scriptState: BlackjackScriptState
  puzzleExplanation: BlackjackExplanation
  puzzleChart: ChartRow[]
  mistakeKind: (typeof MISTAKE_KINDS)[number]
  milestone: (typeof MILESTONES)[number]
}

export const blackjack: GameSchemas<BlackjackTypes> = {
  deal: z.array(count.max(DECK_SIZE - 1)).max(DECK_SIZE),
  move: z.enum(['hit', 'stand']),
  maxMoves: DECK_SIZE,
  puzzleExplanation,
  mistakeKinds: MISTAKE_KINDS,
}
