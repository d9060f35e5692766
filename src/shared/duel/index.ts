import * as z from 'zod'
import { count } from '../platform/schemas'
import type { GameSchemas } from '../table/game-schemas'
import { headStart } from '../table/seat-schemas'
import type { Advice, Review } from './analysis'
import { habitsSchema, type Habits } from './habits-schema'
import type { DuelLeaks } from './leaks'
import { MISTAKE_KINDS, type MILESTONES } from './progress'
import { puzzleExplanation, type DuelExplanation } from './puzzle-schema'
import { DUEL_CARDS, type DuelDeal, type DuelEvent, type DuelScriptState, type DuelView } from './types'

interface DuelTypes {
  deal: DuelDeal
  move: number
  view: DuelView
  event: DuelEvent
  advice: Advice
  review: Review
  leaks: DuelLeaks
  habits: Habits
  scriptState: DuelScriptState
  puzzleExplanation: DuelExplanation
  puzzleChart: never
  mistakeKind: (typeof MISTAKE_KINDS)[number]
  milestone: (typeof MILESTONES)[number]
}

export const duel: GameSchemas<DuelTypes> = {
  deal: z.object({ headStart }).nullable(),
  move: count.max(DUEL_CARDS - 1),
  maxMoves: 2 * DUEL_CARDS,
  habits: habitsSchema,
  puzzleExplanation,
  mistakeKinds: MISTAKE_KINDS,
}
