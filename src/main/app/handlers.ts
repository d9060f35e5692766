import { app, shell } from 'electron'
import type { appCalls, JobName } from '../../shared/app/calls'
import { GAME_IDS } from '../../shared/games'
import type { Handlers } from '../../shared/platform/call'
import { recordOf } from '../../shared/platform/collections'
import type { Settings } from '../../shared/settings/schema'
import type { DataFolder } from '../platform/storage/data-folder'
import type { StoredFile } from '../platform/storage/stored-file'
import type { RunningJobs } from '../platform/threads/running-jobs'
import type { WindowZoom } from '../platform/window-zoom'
import { activePlayer, summarise } from '../players/players'
import type { ProfileFile } from '../players/profile'
import { summariseGame } from '../table/opponents'

interface Dependencies {
  folder: DataFolder
  settings: StoredFile<Settings>
  profile: ProfileFile
  zoom: WindowZoom
  jobs: RunningJobs<JobName>
}

export function appHandlers({
  folder,
  settings,
  profile,
  zoom,
  jobs,
}: Dependencies): Handlers<typeof appCalls> {
  return {
    'app:state'() {
      // Here, because a zoom that is set before the page has loaded does not last.
      zoom.apply()
      return {
        settings: settings.data,
        players: summarise(profile.data),
        games: recordOf(GAME_IDS, summariseGame),
        practiceGame: activePlayer(profile.data).tables.practice?.game ?? null,
        notices: folder.notices,
        startScreen: process.argv.includes('cheat_code') ? 'slots' : null,
        largestZoom: zoom.largest,
        version: app.getVersion(),
        dataFolder: folder.path,
      }
    },
    'app:showData': () => void shell.openPath(folder.path),
    'notices:dismiss'() {
      folder.dismissNotices()
      return folder.notices
    },
    'job:cancel': ({ name }) => jobs.cancel(name),
  }
}
