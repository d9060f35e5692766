import { app, type BrowserWindow } from 'electron'
import type { JobName } from '../shared/app/calls'
import { OTHER_SCREENS } from '../shared/app/screens'
import { GAME_IDS } from '../shared/games'
import type { SystemMessages } from '../shared/languages'
import type { Settings } from '../shared/settings/schema'
import { BotFiles } from './arena/bot-files'
import { BotLibrary } from './arena/bot-library'
import { seatScript } from './arena/script-seat'
import { VersionStore } from './arena/version-store'
import { FileDialogs } from './platform/file-dialogs'
import { setMenu } from './platform/menu'
import { emitterFor, type Emit } from './platform/page-events'
import { DataFolder } from './platform/storage/data-folder'
import { StoredFile } from './platform/storage/stored-file'
import { languageFor, systemMessages } from './platform/system-messages'
import { RunningJobs } from './platform/threads/running-jobs'
import { Thread } from './platform/threads/thread'
import { moveSharedPreferences } from './players/preferences'
import { profileFormat, type ProfileFile } from './players/profile'
import { settingsFormat } from './settings/format'
import { recordGame, recordMatch } from './stats/record-results'
import { ReviewQueue } from './stats/review-queue'
import { Opponents } from './table/opponents'
import { ScriptSeats } from './table/script-seats'
import { Tables } from './table/tables'
import type { tableTasks } from './table/tasks'
import spawnTableWorker from './table/worker?nodeWorker'

/** Everything that lasts while the app runs. Each feature's handlers name the parts that they need. */
export class Services {
  readonly emit: Emit
  readonly folder: DataFolder
  readonly settings: StoredFile<Settings>
  readonly profile: ProfileFile
  readonly dialogs: FileDialogs
  readonly bots: BotLibrary
  readonly versions: VersionStore
  readonly reviews: ReviewQueue
  readonly tables: Tables
  readonly jobs = new RunningJobs<JobName>()
  readonly tableThread = new Thread<typeof tableTasks>(() => spawnTableWorker({}))

  constructor(window: BrowserWindow) {
    this.emit = emitterFor(window)
    this.folder = new DataFolder(app.getPath('userData'), (notices) => this.emit('notices', notices))
    this.settings = this.folder.open(settingsFormat(languageFor(app.getPreferredSystemLanguages()[0])))
    this.profile = this.folder.open(profileFormat(this.messages().firstPlayer))
    moveSharedPreferences(this.settings, this.profile)
    this.dialogs = new FileDialogs(window, this.settings)

    this.bots = new BotLibrary(new BotFiles(this.folder.path), this.profile)
    this.bots.onMove((move) => this.emit('arena:moved', move))
    this.bots.findMoves()
    window.on('focus', () => this.bots.findMoves())
    this.versions = new VersionStore(this.folder.path)

    this.reviews = new ReviewQueue(this.profile, this.tableThread)
    const opponents = new Opponents(this.tableThread, new ScriptSeats(this.bots, seatScript))
    this.tables = new Tables(this.profile, opponents, {
      recordGame,
      recordMatch,
      gameSaved: () => void this.reviews.catchUp(),
    })
  }

  readonly messages = (): SystemMessages => systemMessages(this.settings.data.language)

  readonly refreshMenu = (): void =>
    setMenu([...GAME_IDS, ...OTHER_SCREENS], this.messages(), (command) => this.emit('menu', command))
}
