import type { GameId } from '../games'

/** In the navigation bar and the native menu, these follow the card games. */
export const OTHER_SCREENS = ['puzzles', 'slots', 'arena', 'lab', 'stats', 'settings'] as const

export type ScreenId = GameId | (typeof OTHER_SCREENS)[number]

/** What the native menu can ask the page to show. */
export type MenuCommand = ScreenId | 'keys' | 'about'
