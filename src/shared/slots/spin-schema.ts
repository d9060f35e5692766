import * as z from 'zod'
import { CELLS, LINES, PRIZES, RESPINS, SYMBOLS } from './faces'
import type { SpinRecord } from './spin'

const amount = z.int().nonnegative()
const grid = z.array(z.union([z.enum([...SYMBOLS, ...PRIZES, 'RA']), amount])).length(CELLS.length)

export const spinRecordSchema: z.ZodType<SpinRecord> = z.object({
  bet: amount,
  win: amount,
  grid,
  lines: z.array(z.object({ line: amount.lt(LINES.length), symbol: z.enum(SYMBOLS), win: amount })),
  chest: z.boolean(),
  placed: z.array(z.object({ cell: amount.lt(CELLS.length), bonus: z.union([z.literal('RA'), amount]) })),
  respins: z.array(z.object({ grid, left: amount.max(RESPINS) })),
  prizes: z.partialRecord(z.enum(PRIZES), amount),
})
