export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]
export type Localised = Record<Language, string>

export type Face =
  | 'bastet'
  | 'sobek'
  | 'anubis'
  | 'horus'
  | 'thoth'
  | 'sphinx'
  | 'pharaoh'
  | 'cobra'
  | 'mummy'
  | 'queen'
  | 'scarab'

/** How a built-in bot is shown. It lives beside the bot's play, so that a new bot is one file. */
export interface Persona {
  face: Face
  name: Localised
  level: Localised
  /** One line on how it plays. */
  style: Localised
}

/** A built-in bot, as set-up offers it. */
export interface BotSummary extends Persona {
  id: string
  /** Whether it may enter the arena. */
  contestant: boolean
  /** Whether it has a strength to set. */
  adjustable: boolean
  /** Whether it remembers a player's habits. */
  learns: boolean
}
