import type { Handlers } from '../../shared/platform/call'
import type { settingsCalls } from '../../shared/settings/calls'
import type { Settings } from '../../shared/settings/schema'
import type { StoredFile } from '../platform/storage/stored-file'
import type { WindowZoom } from '../platform/window-zoom'

interface Dependencies {
  settings: StoredFile<Settings>
  zoom: WindowZoom
  refreshMenu(): void
}

export function settingsHandlers({
  settings,
  zoom,
  refreshMenu,
}: Dependencies): Handlers<typeof settingsCalls> {
  return {
    'settings:change'(changes) {
      const given = Object.entries(changes).filter(([, value]) => value !== undefined)
      settings.change((data) => Object.assign(data, Object.fromEntries(given)))
      if (changes.language) refreshMenu()
      if (changes.zoom) zoom.apply()
      return settings.data
    },
  }
}
