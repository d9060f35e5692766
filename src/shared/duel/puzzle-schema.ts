import * as z from 'zod'
import { count } from '../platform/schemas'
import { DUEL_CARDS } from './types'

const card = count.max(DUEL_CARDS - 1)

/** The hand at one choice, with what each of its cards was worth. */
export const puzzleExplanation = z.discriminatedUnion('judgedBy', [
  z.object({
    judgedBy: z.literal('certainty'),
    played: card,
    /** `refutedBy` is null for a card that wins for certain. */
    cards: z.array(z.object({ card, refutedBy: card.nullable() })).max(DUEL_CARDS),
  }),
  z.object({
    judgedBy: z.literal('chances'),
    played: card,
    cards: z.array(z.object({ card, share: z.number(), cost: z.number() })).max(DUEL_CARDS),
  }),
])

export type DuelExplanation = z.infer<typeof puzzleExplanation>
