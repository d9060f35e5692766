import { LANGUAGES, type Language } from '../../shared/languages'

export const language = $state<{ current: Language }>({ current: LANGUAGES[0] })
