import * as z from 'zod'
import { GAME_IDS, GAME_SCHEMAS } from '../games'
import { count, id } from '../platform/schemas'
import type { Series, Transcript } from './results'
import { headStart, pair, seat } from './seat-schemas'

export const gameId = z.enum(GAME_IDS)

/** Each player has a table for each game, and one for practice, which touches no statistics. */
export const tableId = z.enum([...GAME_IDS, 'practice'])
export type TableId = z.infer<typeof tableId>

// These accept a value of any game. The rules of the game at hand then check that it is one of theirs.
const games = Object.values(GAME_SCHEMAS)
export const move = z.union(games.map((game) => game.move))
export const transcript: z.ZodType<Transcript> = z.object({
  deal: z.union(games.map((game) => game.deal)),
  first: seat,
  moves: z.array(move).max(Math.max(...games.map((game) => game.maxMoves))),
})
const habits = z.union(games.flatMap((game) => game.habits ?? []))

export const occupant = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person'), id }),
  /** Only old records have a strength, from a bot that Parlour no longer has. */
  z.object({ kind: z.literal('bot'), id: z.string().max(64), strength: z.number().min(0).max(1).optional() }),
  /** One of the user's own bots, by its file's path in the game's folder: `a.js`, or `deleted/a.js`. */
  z.object({ kind: z.literal('script'), id: z.string().max(300) }),
])

/** The number of games in a match, or what it is the best of; null while it is open-ended, as a run of rematches always is. */
const length = z.int().min(1).max(21).nullable()

export const setup = z.object({
  seats: pair(occupant),
  first: z.literal([0, 1, 'lot']),
  length,
  headStart: headStart.optional(),
})

const series: z.ZodType<Series> = z.object({ opener: seat, wins: pair(count), draws: count })

/** A game given up before its end, by a person's choice or a script bot's fault. */
export const concession = z.object({ seat, reason: z.enum(['resigned', 'fault']) })

export const table = z.object({
  id,
  game: gameId,
  seats: pair(occupant),
  transcript,
  conceded: concession.nullable(),
  /** Whether each seat took the coach's advice. */
  coached: pair(z.boolean()),
  length,
  /** It lasts while the score does. */
  match: z.object({
    id,
    /** Those of a user's bot, of which a table seats one at most. */
    faults: count,
    /** Whether a person moved in any of its earlier games. */
    personMoved: z.boolean(),
  }),
  /** The score of the finished games, which includes this one once it is over. */
  series,
  /** Set when the match is over. */
  verdict: z.object({ winner: seat.nullable() }).nullable(),
  /** What a learning bot knew when the game began. A copy, so that it cannot change in mid-game. */
  habits: habits.optional(),
  /** Set when the player has the bot forget them in mid-game, so that it learns nothing from this game. */
  forgotten: z.literal(true).optional(),
  /** How many moves had been made when practice began. */
  inheritedMoves: count.optional(),
  /** Set for the practice game that shows a newcomer tips. */
  guided: z.literal(true).optional(),
})

export type Occupant = z.infer<typeof occupant>
export type Setup = z.infer<typeof setup>
export type Concession = z.infer<typeof concession>
export type Table = z.infer<typeof table>
