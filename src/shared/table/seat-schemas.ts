import * as z from 'zod'
import type { Pair } from './seats'

export const seat = z.literal([0, 1])

export function pair<T>(item: z.ZodType<T>): z.ZodType<Pair<T>> {
  return z.tuple([item, item])
}
