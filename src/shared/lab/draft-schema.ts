import * as z from 'zod'
import { COLUMNS, FACES, PRIZES, SYMBOLS } from '../slots/faces'
import { MAX_LENGTHS } from '../slots/machine'
import { MAX_FIELD_LENGTH, type MachineDraft } from './draft'

const entry = z.union([z.number(), z.string().max(MAX_FIELD_LENGTH)])
const mode = z.record(z.enum(COLUMNS), z.partialRecord(z.enum(FACES), entry))

/** Checks only that a draft has a machine's shape. `checkMachine` checks its values. */
export const machineDraftSchema: z.ZodType<MachineDraft, MachineDraft> = z.strictObject({
  name: z.string().max(MAX_LENGTHS.name),
  pays: z.record(z.enum(SYMBOLS), entry),
  prizes: z.record(z.enum(PRIZES), entry),
  bonusValues: z.array(z.strictObject({ value: entry, weight: entry })).max(MAX_LENGTHS.bonusValues),
  base: mode,
  holdAndWin: mode,
  bets: z.array(z.strictObject({ bet: entry, chestChance: entry })).max(MAX_LENGTHS.bets),
})
