import * as z from 'zod'
import { gives, takes } from '../platform/call'
import { id } from '../platform/schemas'
import {
  IMPORT_MODES,
  type ExportReport,
  type ImportPreview,
  type ImportProblem,
  type TransferProgress,
} from './types'

/** The first three run as the job `transfer`. Cancelling one leaves the players and their games as they were. */
export const transferCalls = {
  'data:export': gives<ExportReport & { path: string }>(),
  /** Has the player choose a file, and checks it. Nothing changes yet. */
  'data:inspect': gives<{ preview: ImportPreview } | { problem: ImportProblem }>(),
  'data:import': takes({ ticket: id, mode: z.enum(IMPORT_MODES) }).gives<void>(),
  /** The player has declined the preview, so its working files can go. */
  'data:decline': gives<void>(),
}

export interface TransferEvents {
  /** First sent once the system's file dialog has closed. */
  'data:progress': TransferProgress
}
