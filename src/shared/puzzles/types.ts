import type { GameId, Move, PuzzleExplanation, View } from '../games'
import type { Transcript } from '../table/results'
import type { Occupant } from '../table/schemas'
import type { Seat } from '../table/seats'
import type { Frame } from '../table/types'

/** A `retry` is a costly choice from one of the player's own games. */
export const PUZZLE_KINDS = ['daily', 'rated', 'retry'] as const
export type PuzzleKind = (typeof PUZZLE_KINDS)[number]

export const GRADES = ['easy', 'medium', 'hard', 'veryHard'] as const
export type PuzzleGrade = (typeof GRADES)[number]
/** The least difficulty of each grade, on the scale of a player's rating. */
const LEAST_DIFFICULTY: Record<PuzzleGrade, number> = { easy: 0, medium: 1000, hard: 1300, veryHard: 1550 }

export function gradeOf(difficulty: number): PuzzleGrade {
  return GRADES.findLast((grade) => difficulty >= LEAST_DIFFICULTY[grade]) ?? 'easy'
}

/** A real game, stopped where `seat` is to move. */
export interface Position<G extends GameId = GameId> {
  transcript: Transcript<G>
  seat: Seat
}

export interface Mistake<G extends GameId = GameId> extends Position<G> {
  move: Move<G>
  /** In percentage points of the player's chances. */
  cost: number
}

export interface PastMistake<G extends GameId = GameId> extends Mistake<G> {
  opponent: Occupant
  finishedAt: number
}

export interface Verdict<G extends GameId = GameId> {
  solved: boolean
  explanation: PuzzleExplanation<G>
}

/** What the page is told of a puzzle. Nothing in it depends on the answer until there is a verdict. */
export interface PuzzleView<G extends GameId = GameId> {
  stamp: string
  kind: PuzzleKind
  seat: Seat
  view: View<G>
  /** Whether the player has moved in it. */
  begun: boolean
  /** False once the first try is spent. */
  firstTry: boolean
  difficulty?: number
  date?: string
  /** What was played in the game that a retry comes from. */
  earlierMove?: Move<G>
  verdict?: Verdict<G>
  ratingChange?: number
}

export interface Standing {
  today: string
  rating: number
  tried: number
  solved: number
  streak: number
  bestStreak: number
  /** The last seven days, ending today. `solved` is null for a day that was not played. */
  week: { date: string; solved: boolean | null }[]
}

export interface PuzzleState<G extends GameId = GameId> {
  /** Null while no mistake has been chosen to try again. */
  puzzle: PuzzleView<G> | null
  standing: Standing
}

export interface PuzzleUpdate<G extends GameId = GameId> extends PuzzleState<G> {
  frames: Frame<G>[]
}
