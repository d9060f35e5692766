import * as z from 'zod'
import { count } from '../platform/schemas'
import { played } from '../table/schemas'
import { pair, seat } from '../table/seat-schemas'

/** What the history shows of one seat's review. Accuracy is a percentage, and `fortune` is luck, in thousandths of a win. */
const reviewFigures = z.object({ accuracy: z.int().min(0).max(100).nullable(), fortune: z.int() })

export const gameRecord = z.object({
  ...played,
  /** Milliseconds since 1970. */
  finishedAt: count.max(8.64e15),
  result: z.object({ winner: seat.nullable(), points: pair(count) }),
  /** The seats whose statistics hold this game: every person's, until they reset theirs. */
  owners: z.array(seat).min(1).max(2),
  /** Null until the game's review has been added to the owners' totals. */
  appraised: pair(reviewFigures.nullable()).nullable(),
})

export type GameRecord = z.infer<typeof gameRecord>
