import type { Language } from '../../shared/personas'
import { defaultSettings, settingsSchema, type Settings } from '../../shared/stored/settings'
import type { Format } from './format'

export function settingsFormat(systemLanguage: Language): Format<Settings> {
  const fresh = (): Settings => defaultSettings(systemLanguage)
  return { name: 'settings', version: 1, schema: settingsSchema(fresh()), fresh }
}
