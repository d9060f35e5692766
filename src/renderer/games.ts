import type { GameId } from '../shared/games'
import { blackjack } from './blackjack'
import { duel } from './duel'
import type { GameUi } from './table/game-ui'

export const GAME_UIS: { [G in GameId]: GameUi<G> } = { duel, blackjack }
