import * as z from 'zod'
import { DUEL_CARDS } from './types'

/** Row `n - 1` counts how often the card at each index, lowest first, was chosen from a hand of `n` cards. */
const counts = z
  .array(z.array(z.number().min(0).max(1e6)))
  .length(DUEL_CARDS)
  .refine((rows) => rows.every((row, index) => row.length === index + 1), 'Row n must have n counts')

/** What Expert remembers of one opponent. */
export const habitsSchema = z.object({ duels: z.int().min(0), attack: counts, defence: counts })

export type Habits = z.infer<typeof habitsSchema>
