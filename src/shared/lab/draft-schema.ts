import * as z from 'zod'
import { COLUMNS, FACES, PRIZES, SYMBOLS } from '../slots/faces'
import { MAX_LENGTHS } from '../slots/machine'
import { MAX_ENTRY_LENGTH, type Draft } from './draft'

const entry = z.union([z.number(), z.string().max(MAX_ENTRY_LENGTH)])
const mode = z.record(z.enum(COLUMNS), z.partialRecord(z.enum(FACES), entry))

/** Holds a draft to a machine's shape, and leaves its values to `checkMachine`. */
export const draftSchema: z.ZodType<Draft, Draft> = z.strictObject({
  name: z.string().max(MAX_LENGTHS.name),
  pays: z.record(z.enum(SYMBOLS), entry),
  prizes: z.record(z.enum(PRIZES), entry),
  bonusValues: z.array(z.strictObject({ value: entry, weight: entry })).max(MAX_LENGTHS.bonusValues),
  base: mode,
  holdAndWin: mode,
  bets: z.array(z.strictObject({ bet: entry, chestChance: entry })).max(MAX_LENGTHS.bets),
})
