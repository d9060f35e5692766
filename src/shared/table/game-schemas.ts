import type * as z from 'zod'

/** The types by which the code that all card games share knows one of them. */
interface GameTypes {
  /** All that chance decides, drawn before the first move. */
  deal: unknown
  move: string | number
  view: unknown
  event: unknown
  advice: unknown
  review: unknown
  /** A bot's costliest habits, as plain JSON. */
  leaks: unknown
  /** What its learning bots remember of a player; `never` if it has none. */
  habits: unknown
  /** What a user's bot is given for a move. */
  scriptState: object
  /** Why a puzzle's answer was right or wrong. */
  puzzleExplanation: unknown
  /** Its strategy chart; `never` if it has none. */
  puzzleChart: unknown
  /** Names a sort of mistake, so that those which recur can be counted. */
  mistakeKind: string
  milestone: string
}

/** A card game's definition for both processes: how its stored parts are checked, and its types. */
export interface GameSchemas<Types extends GameTypes> {
  deal: z.ZodType<Types['deal']>
  move: z.ZodType<Types['move']>
  maxMoves: number
  habits?: z.ZodType<Types['habits']>
  puzzleExplanation: z.ZodType<Types['puzzleExplanation']>
  mistakeKinds: readonly Types['mistakeKind'][]
  /** Never set. It only carries the types. */
  types?: Types
}
