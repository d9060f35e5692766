import * as z from 'zod'
import { count } from './basics'

/** A player's credits and all that the slot remembers of them. Amounts are whole hundredths. */
export const wallet = z.object({ balance: count })

export type Wallet = z.infer<typeof wallet>

export function newWallet(): Wallet {
  return { balance: 100_000 }
}
