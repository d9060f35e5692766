import { GAME_UIS } from '../games'
import { warmFont } from './warm-fonts'

/** By then the first screen is up. */
const PRELOAD_AFTER_MS = 500

export const SCREENS = {
  puzzles: () => import('../puzzles/PuzzlesScreen.svelte'),
  slots: () => import('../slots/SlotsScreen.svelte'),
  stats: () => import('../stats/StatsScreen.svelte'),
  settings: () => import('../settings/SettingsScreen.svelte'),
  lab: () => import('../lab/LabScreen.svelte'),
  arena: () => import('../arena/ArenaScreen.svelte'),
}

/** Loads every screen's code, one at a time while the page is idle, so that a first opening need not. */
export function preloadScreens(): void {
  const games = Object.values(GAME_UIS).flatMap((ui) => [ui.loadScreen, ui.loadPuzzles, ui.loadReplay])
  setTimeout(async () => {
    for (const load of [...games, ...Object.values(SCREENS), () => warmFont('--code-font')]) {
      await new Promise((idle) => requestIdleCallback(idle))
      await load()
    }
  }, PRELOAD_AFTER_MS)
}
