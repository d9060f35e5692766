import * as z from 'zod'
import { histories } from '../archive/schema'
import { GAME_IDS, GAME_SCHEMAS, type GameId, type Habits } from '../games'
import { recordOf } from '../platform/collections'
import { id } from '../platform/schemas'
import { puzzleProgress } from '../puzzles/progress-schema'
import { wallet } from '../slots/wallet-schema'
import { totals } from '../stats/totals-schema'
import { gameId, setup, table, tableId } from '../table/schemas'
import { isVisible } from './names'
import { preferences } from './preferences-schema'
import { MAX_NAME_LENGTH, MAX_PLAYERS, PLAYER_FACES } from './types'

/** A name may be in any writing system, but must be visible, and must not reorder the text around it. */
export const playerName = z
  .string()
  .normalize()
  .trim()
  .max(MAX_NAME_LENGTH)
  .regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u)
  .refine(isVisible)

export const playerFace = z.enum(PLAYER_FACES)

const habits = z.object(
  recordOf(GAME_IDS, (game) => z.optional(GAME_SCHEMAS[game].habits ?? z.never())),
) as z.ZodType<{ [G in GameId]?: Habits<G> }>

const player = z.object({
  id,
  name: playerName,
  face: playerFace,
  preferences,
  /** The last choices at set-up. */
  setups: z.partialRecord(gameId, setup),
  /** The games in progress that this player opened. */
  tables: z.partialRecord(tableId, table),
  totals,
  histories,
  wallet,
  /** What each game's learning bots know of this player. */
  habits,
  puzzles: puzzleProgress.optional(),
})

const botVersion = z.object({
  /** Random, and the same through renames, edits and exports. An import recognises the bot by it. */
  key: id,
  /** Of its file when it was last seen, by which it is found under another name. Empty if there is none to read. */
  version: z.string().max(64),
})

export const profile = z.object({
  players: z.array(player).min(1).max(MAX_PLAYERS),
  /** The id of whoever is playing. */
  active: id,
  /** The last name of each removed player whom the others' histories still mention. */
  removed: z.array(z.object({ id, name: z.string().max(MAX_NAME_LENGTH) })),
  /** The user's bots that have been opened or played, by id. */
  botVersions: z.partialRecord(gameId, z.record(z.string().max(300), botVersion)),
})

export type BotVersions = Record<string, z.infer<typeof botVersion>>
export type Player = z.infer<typeof player>
export type Profile = z.infer<typeof profile>
