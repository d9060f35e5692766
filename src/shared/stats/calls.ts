import * as z from 'zod'
import { GAME_IDS } from '../games'
import { gives, takes } from '../platform/call'
import type { HistoryEntry, Stats } from './types'

const part = z.enum([...GAME_IDS, 'slots'])

export const statsCalls = {
  /** The active player's statistics. */
  'stats:open': gives<Stats>(),
  /** The same, once the pending reviews are done. */
  'stats:afterReviews': gives<Stats>(),
  /** Newest first. It is far larger than the totals, so it comes only when it is wanted. */
  'stats:history': gives<HistoryEntry[]>(),
  /** Gives the path that was written. */
  'stats:exportHistory': gives<string>(),
  'stats:reset': takes({ parts: z.array(part).min(1).max(part.options.length) }).gives<void>(),
}
