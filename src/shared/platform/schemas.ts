import * as z from 'zod'
import type { Pair } from '../table/seats'

export const id = z.string().regex(/^[\da-f]{12}$/)
export const count = z.int().nonnegative()
export const seat = z.literal([0, 1])

export function pair<T>(item: z.ZodType<T>): z.ZodType<Pair<T>> {
  return z.tuple([item, item])
}
