import * as z from 'zod'
import { takes } from '../platform/call'
import type { FileFailure } from '../platform/files'
import { gameId as game } from '../table/schemas'
import type { BotMove, BotText, SavedBot } from './bot-files'
import { ARENA_LIMITS, type ArenaProgress, type LoadError } from './types'
import type { ListedVersion } from './versions'

const name = z.string().max(255)
const source = z.string().max(ARENA_LIMITS.sourceBytes)
const version = z.string().max(64)

export const arenaCalls = {
  /** Gives the samples' texts by file name. The first visit also makes the user a bot from the starter. */
  'arena:open': takes({ game }).gives<{ samples: Record<string, string>; starter: string }>(),
  /** The file names of the user's bots. */
  'arena:bots': takes({ game }).gives<string[]>(),
  'arena:deleted': takes({ game }).gives<string[]>(),
  /** Gives null if the file is still the version that the page has. */
  'arena:read': takes({ game, name, version }).gives<BotText | null>(),
  'arena:create': takes({ game, name, source }).gives<SavedBot>(),
  /** If the file is no longer that version, the text is saved beside it, under another name. */
  'arena:save': takes({ game, name, source, version }).gives<SavedBot>(),
  /** Drops the text of a refused save, which the main process otherwise keeps for exports. */
  'arena:discardEdit': takes({ game, name }).gives<void>(),
  'arena:rename': takes({ game, name, to: name }).gives<string>(),
  'arena:remove': takes({ game, name }).gives<void>(),
  'arena:restore': takes({ game, name }).gives<string>(),
  'arena:import': takes({ game }).gives<{ name: string } | { failure: FileFailure }>(),
  /** Writes the editor's text, saved or not, where the user chooses. Gives the path. */
  'arena:exportBot': takes({ name, source }).gives<string>(),
  /** Writes the starter of a program where the user chooses. Gives the path. */
  'arena:saveStarter': takes({ language: z.enum(['python', 'java']) }).gives<string>(),
  /** The texts that a bot has had, the newest first. */
  'arena:versions': takes({ game, name }).gives<ListedVersion[]>(),
  /** Keeps a text that has not been tried. A trial keeps its own. */
  'arena:keepVersion': takes({ game, name, source }).gives<void>(),
  'arena:showFolder': takes({ game }).gives<void>(),
  /** A later check cancels one that is under way. */
  'arena:check': takes({ game, name, source }).gives<LoadError | null>(),
}

export interface ArenaEvents {
  'arena:progress': ArenaProgress
  /** The share of the bots whose habits have been priced. */
  'arena:reportProgress': number
  'arena:moved': BotMove
}
