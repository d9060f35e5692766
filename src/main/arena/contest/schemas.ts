// What a saved contest's files hold. docs/data.md describes the folder.
import * as z from 'zod'
import { BOT_KINDS, CONTEST_KINDS, type RejectedEntry } from '../../../shared/arena/contests'
import {
  ARENA_LIMITS,
  VERDICTS,
  type Fault,
  type MatchReport,
  type PlayedGame,
} from '../../../shared/arena/types'
import { count } from '../../../shared/platform/schemas'
import { gameId } from '../../../shared/table/schemas'
import { pair } from '../../../shared/table/seat-schemas'

/** For a part that is only shown, and in which nothing is looked up. */
const shown = <T>(shape: z.ZodRawShape): z.ZodType<T> => z.looseObject(shape) as z.ZodType as z.ZodType<T>
const fileName = z.string().regex(/^(?!\.\.?$)[^/\\]+$/)

const entrant = z.object({
  name: z.string(),
  /** Null for a built-in bot, whose id is its name. */
  file: z.object({ name: fileName, path: z.string().nullable(), version: z.string() }).nullable(),
  /** Where a program was run from. */
  programPath: z.string().optional(),
  sourceId: z.string(),
  botRef: z.object({ kind: z.enum(BOT_KINDS), id: z.string() }).optional(),
  botKey: z.string().optional(),
  style: z.string().optional(),
  learns: z.boolean().optional(),
})

export const savedPlan = z.object({
  date: count,
  game: gameId,
  kind: z.enum(CONTEST_KINDS),
  games: count.nullable(),
  fairDeals: z.boolean(),
  seed: count,
  entrants: z.array(entrant).min(2).max(ARENA_LIMITS.contestants),
  rejected: z.array(shown<RejectedEntry>({ name: z.string(), path: z.string().nullable() })),
})
export type SavedPlan = z.infer<typeof savedPlan>

const bot = z.object({
  name: z.string(),
  builtIn: z.string().nullable(),
  faults: z.array(shown<Fault>({ game: count, detail: z.string(), request: z.looseObject({}) })),
  thinking: z
    .object({ requests: count, meanMs: z.number(), maxMs: z.number(), histogram: z.array(count) })
    .nullable(),
})

export const matchOutcome = z.object({
  games: count,
  wins: count,
  draws: count,
  losses: count,
  edge: z.object({ value: z.number(), low: z.number(), high: z.number() }),
  verdict: z.enum(VERDICTS),
  level: z.boolean(),
})

export const matchSummary = z.object({
  game: gameId,
  seed: count,
  fairDeals: z.boolean(),
  ...matchOutcome.shape,
  winner: z.literal([0, 1]).nullable(),
  forfeited: pair(z.boolean()),
  bots: pair(bot),
  stoppedEarly: z.literal(true).optional(),
})

export const savedResult = z.object({ pairing: count, match: matchSummary })

const log = z.object({ lines: z.array(z.object({ game: count, text: z.string() })), truncated: z.boolean() })

export const savedMatch: z.ZodType<MatchReport> = matchSummary.extend({
  bots: pair(bot.extend({ log })),
  kept: z.array(
    shown<PlayedGame>({ number: count, transcript: z.looseObject({}), result: z.looseObject({}) }),
  ),
  moves: z.string(),
})
