import * as z from 'zod'
import type { GameId, Leaks } from '../games'
import { gives, takes } from '../platform/call'
import { count } from '../platform/schemas'
import { gameId as game } from '../table/schemas'
import {
  BOT_KINDS,
  ENTRY_LIMITS,
  type AddedEntry,
  type ContestHeading,
  type ContestResult,
  type ContestSummary,
} from './contests'
import { ARENA_LIMITS, type MatchReport, type PlayedGame, type Seating } from './types'

const id = z.string().max(255)
const botRef = z.strictObject({ kind: z.enum(BOT_KINDS), id })

export const contestCalls = {
  /** Gives every entry that has been added to this game's line-up. For `drop`, the call carries the dropped files. */
  'arena:addEntries': takes({ game, from: z.enum(['folder', 'files', 'drop']) }).gives<AddedEntry[]>(),
  /** Searches the added folders again. */
  'arena:entries': takes({ game }).gives<AddedEntry[]>(),
  'arena:clearEntries': takes({ game }).gives<void>(),
  /** Lets the programs with these hashes run, until the app closes. */
  'arena:allowPrograms': takes({ hashes: z.array(z.hash('sha256')).max(ENTRY_LIMITS.found) }).gives<void>(),
  'arena:contest': takes({
    game,
    botRefs: z.array(botRef).min(2).max(ENTRY_LIMITS.found),
    games: z.int().min(1).max(ARENA_LIMITS.games).nullable(),
    seed: count.nullable(),
    trial: z.boolean(),
    withoutNewPrograms: z.boolean().optional(),
  }).gives<ContestResult>(),
  'arena:resume': takes({ id }).gives<ContestResult>(),
  /** Plays a saved contest's own copies of the entries, as a new contest. */
  'arena:rerun': takes({ id, newSeed: z.boolean() }).gives<ContestResult>(),
  /** The running contest then ends with the games so far. */
  'arena:stop': gives<void>(),
  /** The saved ones, the newest first. */
  'arena:contests': takes({ game }).gives<ContestHeading[]>(),
  'arena:summary': takes({ id }).gives<ContestSummary>(),
  'arena:deleteContest': takes({ id }).gives<void>(),
  /** Without its record of moves. */
  'arena:match': takes({ id, match: count }).gives<MatchReport & Seating>(),
  /** Null if the game is not in the match's record. */
  'arena:game': takes({ id, match: count, number: count.min(1) }).gives<PlayedGame | null>(),
  /** The text that played. Null for a built-in bot or an executable. */
  'arena:source': takes({ id, contestant: count }).gives<string | null>(),
  /** Null for a bot that has played no game. */
  'arena:leaks': takes({ id, contestant: count }).gives<Leaks<GameId> | null>(),
  /** Writes the HTML report, in the player's language. Gives the path. */
  'arena:report': takes({ id }).gives<string>(),
  /** Gives the path. */
  'arena:export': takes({ id, as: z.enum(['workbook', 'standings', 'matches', 'json']) }).gives<string>(),
}
