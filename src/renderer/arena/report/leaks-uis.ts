import type { GameId } from '../../../shared/games'
import type { GameLeaksUi } from '../../table/game-ui'

/** Not through the registry of games, which would bring all their screens into the main process. */
const FOLDERS = import.meta.glob<GameLeaksUi>('../../*/leaks/index.ts', { eager: true, import: 'leaksUi' })

export function leaksUiOf(game: GameId): GameLeaksUi {
  return FOLDERS[`../../${game}/leaks/index.ts`]
}
