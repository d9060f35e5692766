import * as z from 'zod'
import { gameId } from '../table/schemas'

export const preferenceFields = {
  /** The built-in bot that set-up offers. Empty leaves it to Parlour, which is Match me in a game with a ladder. */
  bot: z.string().max(64),
  coach: z.boolean(),
  /** Whether the two bots that the player is watching are paused. */
  paused: z.boolean(),
}

export type GamePreferences = z.infer<z.ZodObject<typeof preferenceFields>>

/** What a player has chosen for each card game. A missing or invalid choice falls back to its default, and the others stay. */
export const preferences = z.partialRecord(
  gameId,
  z.object({
    bot: preferenceFields.bot.optional().catch(undefined),
    coach: preferenceFields.coach.optional().catch(undefined),
    paused: preferenceFields.paused.optional().catch(undefined),
  }),
)

export type Preferences = z.infer<typeof preferences>
