import * as z from 'zod'
import { count } from './basics'
import { occupant } from './table'

const tally = z.object({ wins: count, draws: count, losses: count })
const rivalries = z.array(z.object({ opponent: occupant, games: tally, matches: tally }))

/** A player's lifetime figures. Their size does not grow with the number of games. */
export const totals = z.object({ duel: rivalries, blackjack: rivalries })

export type Tally = z.infer<typeof tally>
export type Totals = z.infer<typeof totals>

export function emptyTotals(): Totals {
  return { duel: [], blackjack: [] }
}
