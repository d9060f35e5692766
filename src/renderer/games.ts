import type { GameId } from '../shared/games'
import { blackjack } from './screens/blackjack'
import { duel } from './screens/duel'
import type { GameUi } from './screens/table/game-ui'

export const GAME_UIS: Record<GameId, GameUi> = { duel, blackjack }
