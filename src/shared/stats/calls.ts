import * as z from 'zod'
import { GAME_IDS } from '../games'
import { gives, takes } from '../platform/call'
import { id } from '../platform/schemas'
import type { ArchiveProblem, ExportReport, ImportPreview } from '../transfer/types'
import type { PastEntry, Stats } from './types'

const part = z.enum([...GAME_IDS, 'slots'])

export const statsCalls = {
  /** Those of whoever is playing. */
  'stats:open': gives<Stats>(),
  /** The same, once the games that wait for their review have had it. */
  'stats:appraised': gives<Stats>(),
  /** Newest first. It is far larger than the totals, so it comes only when it is wanted. */
  'stats:history': gives<PastEntry[]>(),
  /** Gives the path that was written. */
  'stats:exportHistory': gives<string>(),
  'stats:reset': takes({ parts: z.array(part).min(1).max(part.options.length) }).gives<void>(),
  'data:export': gives<ExportReport & { path: string }>(),
  /** Has the player choose a file, and checks it. Nothing changes yet. */
  'data:inspect': gives<{ preview: ImportPreview } | { problem: ArchiveProblem }>(),
  'data:import': takes({ ticket: id }).gives<void>(),
}
