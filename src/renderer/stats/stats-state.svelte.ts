import type { GameId } from '../../shared/games'
import type { Scope } from '../../shared/stats/categories'
import type { StatsPart } from '../../shared/stats/types'
import { GAME_IDS } from '../app/app-state.svelte'

export const STATS_PARTS: StatsPart[] = [...GAME_IDS, 'slots']

export type Tab = StatsPart | 'history' | 'data'

export const HISTORY_PAGE = 25

/** The tab and filters, kept so that they are the same on coming back from a replay. */
export const statsState = $state({
  /** Null until the player chooses one. */
  tab: null as Tab | null,
  scope: 'all' as Scope,
  history: { game: 'all' as GameId | 'all', shown: HISTORY_PAGE, opened: null as string | null },
  /** Makes the screen load its figures again after a reset. */
  resetCount: 0,
})
