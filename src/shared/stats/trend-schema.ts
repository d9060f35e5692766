import * as z from 'zod'
import { count } from '../platform/schemas'
import { MAX_POINTS } from './trend'

/**
 * Any number of values in a fixed space. Each of `sums` adds up `stride` values in a row, and the last what has
 * come since. When there is no room left, neighbours merge and the stride doubles.
 */
export const trend = z
  .object({ count, stride: z.int().positive(), sums: z.array(z.number()).max(MAX_POINTS) })
  .refine(({ count, stride, sums }) => sums.length === Math.ceil(count / stride))

export type Trend = z.infer<typeof trend>
