import * as z from 'zod'
import { count, pair, seat } from './basics'
import { played } from './table'

export const gameRecord = z.object({
  ...played,
  /** Milliseconds since 1970. */
  finishedAt: count,
  result: z.object({ winner: seat.nullable(), points: pair(count) }),
})

export type GameRecord = z.infer<typeof gameRecord>
