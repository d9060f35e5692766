import * as z from 'zod'
import type { GameId, View } from '../games'
import { takes } from '../platform/call'
import type { Result } from './results'
import { concession, gameId, move, occupant, setup, tableId, transcript, type Setup } from './schemas'
import { pair, seat } from './seat-schemas'
import type { Frame, ScriptLog, TableUpdate, TableView } from './types'

const table = tableId

/** Every request names the table, and the position that the page last saw. */
export const position = { table, stamp: z.string().max(64) }
export type Position = z.infer<z.ZodObject<typeof position>>

export interface OpenedTable {
  table: TableView | null
  /** The last choices at set-up. */
  setup: Setup | null
  /** Whether the same game is under way at its other table: practice beside a real game, or the reverse. */
  otherGame: boolean
}

const practiceRequest = {
  game: gameId,
  seats: pair(occupant),
  transcript,
  guided: z.literal(true).optional(),
  replace: z.boolean().optional(),
}
export type PracticeRequest = z.infer<z.ZodObject<typeof practiceRequest>>

export const tableCalls = {
  'table:open': takes({ table }).gives<OpenedTable>(),
  /** Keeps the choices at set-up, and gives them. `sit` seats someone first, and may swap the two seats. */
  'table:choose': takes({ game: gameId, setup, sit: z.object({ seat, occupant }).optional() }).gives<Setup>(),
  'table:start': takes({ game: gameId, setup }).gives<TableView>(),
  /** Opens the practice table in the middle of a game. One under way there is kept, unless `replace` is set. */
  'table:practise': takes(practiceRequest).gives<TableView>(),
  'table:move': takes({ ...position, seat, move }).gives<TableUpdate>(),
  /** Has the bot whose turn it is move. The page asks when it is ready to show it. */
  'table:step': takes(position).gives<TableUpdate>(),
  /** A hotseat player's own view, on their turn. */
  'table:peek': takes({ ...position, seat }).gives<View<GameId>>(),
  'table:resign': takes({ ...position, seat }).gives<TableView>(),
  /** Ends a game whose result is settled, with random moves for both seats. */
  'table:playOut': takes(position).gives<TableView>(),
  /** Deals the next game. Other seats, or a match that is over, start a new score. */
  'table:next': takes({ ...position, seats: pair(occupant).optional() }).gives<TableView>(),
  /** Clears a finished practice game, and starts a real one. */
  'table:playForReal': takes({ ...position, seats: pair(occupant) }).gives<TableView>(),
  /** Ends an open-ended match between games, at its score. */
  'table:end': takes(position).gives<TableView>(),
  /** Clears the table. It is refused while leaving loses the game, which must be resigned first. */
  'table:leave': takes(position).gives<void>(),
  /** What a user's bot logged, once the match is over. */
  'table:botLog': takes(position).gives<ScriptLog>(),
  /** The start of a game and each of its moves, with hands open, and its result. */
  'table:replay': takes({ game: gameId, transcript, conceded: concession.nullable() }).gives<{
    frames: Frame[]
    result: Result | null
  }>(),
}
