import type { Handlers } from '../../shared/platform/call'
import type { settingsCalls } from '../../shared/settings/calls'
import type { Settings } from '../../shared/settings/schema'
import type { StoredFile } from '../platform/storage/stored-file'

interface Dependencies {
  settings: StoredFile<Settings>
  refreshMenu(): void
}

export function settingsHandlers({ settings, refreshMenu }: Dependencies): Handlers<typeof settingsCalls> {
  return {
    'settings:change'(changes) {
      const given = Object.entries(changes).filter(([, value]) => value !== undefined)
      settings.change((data) => Object.assign(data, Object.fromEntries(given)))
      if (changes.language) refreshMenu()
      return settings.data
    },
  }
}
