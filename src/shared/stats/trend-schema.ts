import * as z from 'zod'
import { count } from '../platform/schemas'
import { MAX_POINTS, type Trend } from './trend'

export const trend: z.ZodType<Trend> = z
  .object({ count, stride: z.int().positive(), sums: z.array(z.number()).max(MAX_POINTS) })
  .refine(({ count, stride, sums }) => sums.length === Math.ceil(count / stride))
