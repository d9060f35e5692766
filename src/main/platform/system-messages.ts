import { LANGUAGES, type Language, type SystemMessages } from '../../shared/languages'

/** The one thing that the main process takes from the renderer's folder, so that a language stays one folder. */
export function systemMessages(language: Language): SystemMessages {
  const files = import.meta.glob<SystemMessages>('../../renderer/locales/*/system.ts', {
    eager: true,
    import: 'system',
  })
  return files[`../../renderer/locales/${language}/system.ts`]
}

/** For a tag such as `ru-RU`. */
export function languageFor(tag = ''): Language {
  return LANGUAGES.find((language) => tag.startsWith(language)) ?? LANGUAGES[0]
}
