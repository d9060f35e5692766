import * as z from 'zod'
import { GAME_IDS } from '../games'
import { gives, takes } from '../platform/call'
import type { PastEntry, Stats } from './types'

const part = z.enum([...GAME_IDS, 'slots'])

export const statsCalls = {
  /** Those of whoever is playing. */
  'stats:open': gives<Stats>(),
  /** The same, once the games that wait for their review have had it. */
  'stats:afterReviews': gives<Stats>(),
  /** Newest first. It is far larger than the totals, so it comes only when it is wanted. */
  'stats:history': gives<PastEntry[]>(),
  /** Gives the path that was written. */
  'stats:exportHistory': gives<string>(),
  'stats:reset': takes({ parts: z.array(part).min(1).max(part.options.length) }).gives<void>(),
}
