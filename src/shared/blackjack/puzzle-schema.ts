import * as z from 'zod'

const move = z.enum(['hit', 'stand'])
const shares = z.object({ wins: z.number(), draws: z.number(), losses: z.number() })

export const puzzleExplanation = z.object({
  played: move,
  advice: z.object({ hit: shares, stand: shares, best: move }),
  /** By how many percentage points the best move is better. */
  gap: z.number(),
})

export type BlackjackExplanation = z.infer<typeof puzzleExplanation>
