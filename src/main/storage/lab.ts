import * as z from 'zod'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import type { Draft } from '../../shared/slots/draft'
import { draftSchema } from '../../shared/stored/draft'
import type { Format } from './format'

export interface LabData {
  draft: Draft
  /** The machine that was last imported or exported. While the draft is the same, replacing it loses nothing. */
  inFile?: Draft
}

/** The draft is kept as it was typed, so that one wrong field costs none of the other edits. */
export const labFormat: Format<LabData> = {
  name: 'lab',
  schema: z.object({ draft: draftSchema, inFile: draftSchema.optional() }),
  fresh: () => ({ draft: DEFAULT_MACHINE }),
}
