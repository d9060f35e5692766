import { recordOf } from '../../shared/platform/collections'
import { GAME_IDS } from '../app/app-state.svelte'
import { GAME_UIS } from '../games'

const loaded = await Promise.all(GAME_IDS.map((game) => GAME_UIS[game].loadStats()))
/** Loaded with the Stats screen, so that changing its tab waits for nothing. */
export const GAME_STATS_UIS = recordOf(GAME_IDS, (_game, index) => loaded[index].stats)
