import * as z from 'zod'
import type { GameId, PuzzleChart } from '../games'
import { takes } from '../platform/call'
import { gameId as game, move, occupant, transcript } from '../table/schemas'
import { pair, seat } from '../table/seat-schemas'
import { puzzleKind as kind } from './progress-schema'
import type { Mistake, PastMistake, PuzzleState, PuzzleUpdate } from './types'

const at = { game, kind, stamp: z.string().max(64) }

export const puzzlesCalls = {
  /** The active player's puzzle of this kind. One is set if there is none. */
  'puzzles:open': takes({ game, kind }).gives<PuzzleState>(),
  'puzzles:move': takes({ ...at, move }).gives<PuzzleUpdate>(),
  /** Leaves a puzzle for the next. A daily or rated one must have had its first try. */
  'puzzles:next': takes(at).gives<PuzzleState>(),
  /** Sets a finished puzzle up again, for practice. */
  'puzzles:restart': takes(at).gives<PuzzleState>(),
  /** The worst choices of the player's latest games that have not been put right, the costliest first. */
  'puzzles:mistakes': takes({ game }).gives<PastMistake[]>(),
  'puzzles:worstChoice': takes({ game, transcript, seats: pair(occupant), seat }).gives<Mistake | null>(),
  /** Makes a mistake the player's puzzle of the kind `retry`. */
  'puzzles:retry': takes({ game, transcript, seat, move }).gives<PuzzleState>(),
  'puzzles:chart': takes({ game }).gives<PuzzleChart<GameId> | null>(),
}
