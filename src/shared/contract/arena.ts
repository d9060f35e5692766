import { gameId } from '../stored/table'
import { takes } from './call'

export const arenaCalls = {
  /** The file names of the user's bots. */
  'arena:bots': takes({ game: gameId }).gives<string[]>(),
}

export type ArenaEvents = Record<never, never>
