import Swords from '~icons/game-icons/crossed-swords'
import { t } from '../locales'
import type { GameUi } from '../table/game-ui'
import DuelScreen from './DuelScreen.svelte'
import { moveApi } from './move-api'

export const duel: GameUi<'duel'> = {
  icon: Swords,
  // The app opens at the duel, so this is not left to load later.
  loadScreen: async () => ({ default: DuelScreen }),
  loadReplay: () => import('./review/ReviewScreen.svelte'),
  loadStats: () => import('./stats'),
  loadLeaks: () => import('./leaks'),
  loadPuzzles: () => import('./puzzles'),
  keys: () => [
    [t.duel.keys.card, '0–9'],
    [t.duel.keys.tenAndEleven, 'T', 'E'],
    [t.duel.keys.browse, '←', '→', 'Enter'],
    [t.duel.keys.finish, 'F'],
    [t.duel.keys.nextDuel, 'N'],
  ],
  moveApi,
}
