import * as z from 'zod'
import { GAME_IDS } from '../games'
import { gives, takes } from '../platform/call'
import { count, date } from '../platform/schemas'
import { gameId as game, occupant } from '../table/schemas'
import { OUTCOMES } from '../table/tally'
import type { Overview } from './overview'
import { PERIODS } from './periods'
import type { GameTotals } from './totals-schema'
import { MAX_HISTORY_PAGE, type HistoryPage, type PastOpponent, type SlotFigures, type Stats } from './types'

const part = z.enum([...GAME_IDS, 'slots'])
const period = z.enum(PERIODS)

/** A game must meet every field that is given. `from` and `to` are dates on this computer's calendar, both included. */
const filter = z
  .strictObject({
    game,
    opponent: occupant,
    outcome: z.enum(OUTCOMES),
    from: date,
    to: date,
    starred: z.literal(true),
  })
  .partial()
export type HistoryFilter = z.infer<typeof filter>

/** All of these are about the active player. */
export const statsCalls = {
  /** The figures of all time. */
  'stats:open': gives<Stats>(),
  /** The same, once the pending reviews are done. */
  'stats:afterReviews': gives<Stats>(),
  'stats:overview': takes({ period }).gives<Overview>(),
  /** Its `standing` is today's, whatever the period. */
  'stats:game': takes({ game, period }).gives<GameTotals>(),
  'stats:slots': takes({ period }).gives<SlotFigures>(),
  /** Newest first. */
  'stats:history': takes({ filter, offset: count, limit: count.max(MAX_HISTORY_PAGE) }).gives<HistoryPage>(),
  'stats:opponents': gives<PastOpponent[]>(),
  'stats:star': takes({ game, order: count, starred: z.boolean() }).gives<void>(),
  /** Writes the games that meet the filter, as the job `transfer`. Gives the path that was written. */
  'stats:exportHistory': takes({ filter, format: z.enum(['csv', 'xlsx']) }).gives<string>(),
  'stats:reset': takes({ parts: z.array(part).min(1).max(part.options.length) }).gives<void>(),
}
