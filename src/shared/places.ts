import type { Localised } from './personas'

/** In the order of the rail and of the native menu. */
export const PLACE_NAMES = {
  duel: { en: 'Duel', ru: 'Дуэль' },
  blackjack: { en: 'Blackjack', ru: 'Блэкджек' },
  slots: { en: 'Slots', ru: 'Слоты' },
  arena: { en: 'Arena', ru: 'Арена' },
  lab: { en: 'Lab', ru: 'Расчёты' },
  stats: { en: 'Stats', ru: 'Статистика' },
  settings: { en: 'Settings', ru: 'Настройки' },
} satisfies Record<string, Localised>

export type Place = keyof typeof PLACE_NAMES
export const PLACES = Object.keys(PLACE_NAMES) as Place[]

/** Where a game may be in progress, and so where the app may open. */
export const RESUMABLE = ['duel', 'blackjack', 'slots', 'practice'] as const

/** What the native menu can ask the page to show. */
export type MenuCommand = Place | 'keys' | 'about'
