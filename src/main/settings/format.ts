import type { Language } from '../../shared/languages'
import { defaultSettings, settingsSchema, type Settings } from '../../shared/settings/schema'
import type { Format } from '../platform/storage/format'
import { settingsFrom1 } from './migrations'

export function settingsFormat(systemLanguage: Language): Format<Settings> {
  const fresh = (): Settings => defaultSettings(systemLanguage)
  return { name: 'settings', migrations: { 1: settingsFrom1 }, schema: settingsSchema(fresh()), fresh }
}
