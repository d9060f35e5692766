import type { GameId } from '../games'

/** In the navigation bar and the native menu, these follow the card games. */
export const OTHER_PLACES = ['slots', 'arena', 'lab', 'stats', 'settings'] as const

export type Place = GameId | (typeof OTHER_PLACES)[number]

/** What the native menu can ask the page to show. */
export type MenuCommand = Place | 'keys' | 'about'
