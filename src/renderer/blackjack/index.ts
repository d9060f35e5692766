import CardAce from '~icons/game-icons/card-ace-spades'
import { t } from '../locales'
import type { GameUi } from '../table/game-ui'
import { moveApi } from './move-api'

export const blackjack: GameUi<'blackjack'> = {
  icon: CardAce,
  loadScreen: () => import('./BlackjackScreen.svelte'),
  loadReplay: () => import('./ReplayScreen.svelte'),
  loadStats: () => import('./stats'),
  loadLeaks: () => import('./leaks'),
  loadPuzzles: () => import('./puzzles'),
  keys: () => [
    [t.blackjack.keys.hitOrStand, 'H', 'S'],
    [t.blackjack.keys.peek, 'P'],
    [t.blackjack.keys.coach, 'C'],
    [t.blackjack.keys.nextRound, t.common.space],
  ],
  moveApi,
}
