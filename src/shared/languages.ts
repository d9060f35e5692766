import type { ScreenId } from './app/screens'

/** Each has a folder in renderer/locales. The first is for a system whose language is not among them. */
export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

interface Question {
  message: string
  detail: string
  /** To stay, and to quit. */
  buttons: [string, string]
}

/** The words that the main process needs, since the page cannot draw the menu and may be gone. */
export interface SystemMessages {
  /** In the language itself, for someone who can read no other. */
  languageName: string
  firstPlayer: string
  screens: Record<ScreenId, string>
  menu: Record<
    | 'game'
    | 'quit'
    | 'close'
    | 'services'
    | 'hide'
    | 'hideOthers'
    | 'unhide'
    | 'edit'
    | 'undo'
    | 'redo'
    | 'cut'
    | 'copy'
    | 'paste'
    | 'selectAll'
    | 'window'
    | 'minimize'
    | 'fullScreen'
    | 'help'
    | 'keys'
    | 'about',
    string
  >
  questions: Record<'unsaved' | 'crashing', Question>
}
