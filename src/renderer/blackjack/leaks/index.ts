import type { GameLeaksUi } from '../../table/game-ui'
import { describe } from './leaks-text'
import View from './View.svelte'

export const leaksUi: GameLeaksUi<'blackjack'> = { View, describe }
