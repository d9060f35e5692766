import type { GameId } from '../../shared/games'
import type { Language } from '../../shared/languages'
import type { Messages } from './en'
import type { GameMessages } from './game-messages'
import { language } from './language.svelte'

const FOLDERS = import.meta.glob<Messages>('./*/index.ts', { eager: true, import: 'messages' })

export function messagesIn(wanted: Language): Messages {
  return FOLDERS[`./${wanted}/index.ts`]
}

/** The messages in the current language. Whatever reads one follows the language as it changes. */
export const t = new Proxy({} as Messages, {
  get: (_target, section: keyof Messages) => messagesIn(language.current)[section],
})

export function gameMessages(game: GameId): GameMessages {
  return t[game]
}
