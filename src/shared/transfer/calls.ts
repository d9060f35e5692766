import { gives, takes } from '../platform/call'
import { id } from '../platform/schemas'
import type { ExportReport, ImportPreview, ImportProblem, ImportProgress } from './types'

export const transferCalls = {
  'data:export': gives<ExportReport & { path: string }>(),
  /** Has the player choose a file, and checks it. Nothing changes yet. */
  'data:inspect': gives<{ preview: ImportPreview } | { problem: ImportProblem }>(),
  'data:import': takes({ ticket: id }).gives<void>(),
}

export interface TransferEvents {
  'data:importProgress': ImportProgress
}
