import * as z from 'zod'
import type { MachineDraft } from '../../shared/lab/draft'
import { machineDraftSchema } from '../../shared/lab/draft-schema'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import type { Machine } from '../../shared/slots/machine'
import { machineSchema } from '../../shared/slots/machine-schema'
import type { Format } from '../platform/storage/format'

export interface LabData {
  draft: MachineDraft
  /** The machine that was last imported or exported. While the draft is the same, replacing it loses nothing. */
  inFile?: MachineDraft
  /** The version that figures are compared against. */
  pinned?: Machine
}

/** The draft is kept as it was typed, so that one wrong field costs none of the other edits. */
export const labFormat: Format<LabData> = {
  name: 'lab',
  schema: z.object({
    draft: machineDraftSchema,
    inFile: machineDraftSchema.optional(),
    pinned: machineSchema.optional(),
  }),
  fresh: () => ({ draft: DEFAULT_MACHINE }),
}
