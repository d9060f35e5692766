import * as z from 'zod'
import { MAX_HEAD_START } from './results'
import type { Pair } from './seats'

export const seat = z.literal([0, 1])

export function pair<T>(item: z.ZodType<T>): z.ZodType<Pair<T>> {
  return z.tuple([item, item])
}

export const headStart = z.object({ seat, points: z.int().min(1).max(MAX_HEAD_START) })
