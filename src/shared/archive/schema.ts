import * as z from 'zod'
import { GAME_IDS } from '../games'
import { recordOf } from '../platform/collections'
import { count, id } from '../platform/schemas'
import { CAUSES } from '../stats/categories'
import { concession, occupant, transcript } from '../table/schemas'
import { pair, seat } from '../table/seat-schemas'
import { OUTCOMES } from '../table/tally'

/** Milliseconds since 1970. */
const time = count.max(8.64e15)
/** In thousandths of a win. A game's are small enough for 16 bits. */
const thousandths = z.int().min(-30_000).max(30_000)

const finished = {
  id,
  /**
   * The time at which it finished, or just after the entry before it if the clock was set back. So a history is
   * always sorted by it, and two can be merged in one pass.
   */
  order: time,
  finishedAt: time,
  /** An index into the history's `opponents`, so that renaming a bot rewrites no file. */
  opponent: count,
}

const gameEntry = z.object({
  ...finished,
  /** The player's own. */
  seat,
  transcript,
  result: z.object({ winner: seat.nullable(), points: pair(count) }),
  conceded: concession.optional(),
  coached: z.literal(true).optional(),
  /** Set if it changed the player's rating. */
  rated: z.literal(true).optional(),
  /** Set once the totals hold its review. Accuracy is a percentage. */
  review: z.object({ accuracy: z.int().min(0).max(100).nullable(), luck: z.int() }).optional(),
  /** In the order of `CAUSES`. Absent while the game waits for its review, and null if it cannot have one. */
  causes: z.array(thousandths).length(CAUSES.length).nullable().optional(),
  /** The player's costliest, and the index of that move. */
  mistake: z.object({ kind: z.string().max(32), cost: thousandths, index: count }).optional(),
})

/** A match has an entry of its own, since it can end between two games. */
const matchEntry = z.object({ ...finished, match: z.enum(OUTCOMES) })

export const entry = z
  .union([gameEntry, matchEntry])
  .refine(({ order, finishedAt }) => order >= finishedAt, { path: ['order'] })

/** The first `bytes` of a file in the archive. Anything after them belongs to a write that was never committed. */
const part = z.object({
  file: id,
  bytes: count,
  /** The CRC-32 of those bytes. */
  crc: count,
  games: count,
  matches: count,
  /** The order of its last entry. */
  last: time,
  /** Set while the file cannot be read. */
  missing: z.literal(true).optional(),
})

/** Entries that the totals count and the archive lacks. Their orders were from `from` to `to`. */
const gap = z.object({ from: time, to: time, entries: count })

/** All that one player has finished of one card game, oldest first: the parts, and then what is pending. */
const history = z.object({
  opponents: z.array(occupant),
  parts: z.array(part),
  /** The latest entries, which are here until they have been reviewed and archived. */
  pending: z.array(entry),
  gaps: z.array(gap),
  /** The orders of the starred games. */
  starred: z.array(time),
})

export type GameEntry = z.infer<typeof gameEntry>
export type Entry = z.infer<typeof entry>
export type Part = z.infer<typeof part>
export type Gap = z.infer<typeof gap>
export type History = z.infer<typeof history>

export function emptyHistory(): History {
  return { opponents: [], parts: [], pending: [], gaps: [], starred: [] }
}

function knowsItsOpponents({ opponents, pending }: History): boolean {
  return pending.every(({ opponent }) => opponent < opponents.length)
}

export const histories = z
  .object(recordOf(GAME_IDS, () => history.refine(knowsItsOpponents).default(emptyHistory)))
  .prefault({})
