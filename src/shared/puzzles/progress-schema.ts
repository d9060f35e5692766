import * as z from 'zod'
import { GAME_IDS, GAME_SCHEMAS, type GameId, type PuzzleExplanation } from '../games'
import { recordOf } from '../platform/collections'
import { count, date, id } from '../platform/schemas'
import { move, transcript } from '../table/schemas'
import { seat } from '../table/seat-schemas'
import { PUZZLE_KINDS } from './types'

export const MIN_RATING = 100
export const MAX_RATING = 3000
export const DAYS_KEPT = 100
export const CORRECTED_KEPT = 100

export const puzzleKind = z.enum(PUZZLE_KINDS)
const rating = z.int().min(MIN_RATING).max(MAX_RATING)

const attempt = z.object({
  id,
  seat,
  /** The game up to the puzzle, and then what has been played in it. */
  transcript,
  /** How many of those moves came before the puzzle. */
  startMoves: count,
  firstTry: z.boolean(),
  difficulty: rating.optional(),
  date: date.optional(),
  earlierMove: move.optional(),
  verdict: z.object({ solved: z.boolean(), explanation: z.custom<PuzzleExplanation<GameId>>() }).optional(),
  ratingChange: z.int().optional(),
})

/** `streak` is as it stood after that day, so it can be longer than the list of days. */
const day = z.object({ date, solved: z.boolean(), streak: count })

const progress = z.object({
  attempts: z.partialRecord(puzzleKind, attempt),
  rating,
  /** Of rated puzzles. */
  tried: count,
  solved: count,
  /** The latest daily puzzles, in the order of play. */
  days: z.array(day).max(DAYS_KEPT),
  bestStreak: count,
  /** The keys of the latest mistakes that were put right. */
  corrected: z.array(id).max(CORRECTED_KEPT),
})

export type Attempt = z.infer<typeof attempt>
export type Day = z.infer<typeof day>
export type Progress = z.infer<typeof progress>

function isExplainedBy(game: GameId, { attempts }: Progress): boolean {
  const { puzzleExplanation } = GAME_SCHEMAS[game]
  return Object.values(attempts).every(
    (each) => !each?.verdict || puzzleExplanation.validate(each.verdict.explanation),
  )
}

/** A player's puzzles, by game. */
export const puzzleProgress = z.object(
  recordOf(GAME_IDS, (game) => progress.refine((each) => isExplainedBy(game, each)).optional()),
)
