import { app, type BrowserWindow } from 'electron'
import type { JobName } from '../shared/app/calls'
import type { Events } from '../shared/contract'
import type { Notice, StoredName } from '../shared/platform/notices'
import type { Settings } from '../shared/settings/schema'
import { BotFiles } from './arena/bot-files'
import { BotLibrary } from './arena/bot-library'
import { seatScript } from './arena/script-seat'
import { Dialogs } from './platform/file-dialogs'
import { setMenu } from './platform/menu'
import type { Format } from './platform/storage/format'
import { StoredFile } from './platform/storage/stored-file'
import { languageFor, systemMessages } from './platform/system-messages'
import { RunningJobs } from './platform/threads/running-jobs'
import { Thread } from './platform/threads/thread'
import { moveSharedPreferences } from './players/preferences'
import { profileFormat, type ProfileFile } from './players/profile'
import { settingsFormat } from './settings/format'
import { enterGame, enterMatch } from './stats/record-results'
import { Appraiser } from './stats/review-queue'
import { Opponents } from './table/opponents'
import { ScriptSeats } from './table/script-seats'
import { Tables } from './table/tables'
import type { tableTasks } from './table/tasks'
import spawnTableWorker from './table/worker?nodeWorker'

/** Everything that lasts while the app runs. Each group of handlers takes from it what it needs. */
export class House {
  readonly folder = app.getPath('userData')
  readonly settings: StoredFile<Settings>
  readonly profile: ProfileFile
  readonly bots: BotLibrary
  readonly dialogs: Dialogs
  readonly tables: Tables
  readonly reviews: Appraiser
  readonly jobs = new RunningJobs<JobName>()
  readonly tableThread = new Thread<typeof tableTasks>(() => spawnTableWorker({}))
  private readonly opened = new Map<StoredName, StoredFile<unknown>>()

  constructor(private readonly window: BrowserWindow) {
    const systemLanguage = languageFor(app.getPreferredSystemLanguages()[0])
    this.settings = this.open(settingsFormat(systemLanguage))
    this.profile = this.open(profileFormat(systemMessages(this.settings.data.language).firstPlayer))
    moveSharedPreferences(this.settings, this.profile)
    this.dialogs = new Dialogs(window)
    this.bots = new BotLibrary(new BotFiles(this.folder), this.profile)
    this.bots.onMove((move) => this.emit('arena:moved', move))
    this.bots.findMoves()
    window.on('focus', () => this.bots.findMoves())
    const scripts = new ScriptSeats(this.bots, seatScript)
    this.reviews = new Appraiser(this.profile, this.tableThread)
    const recorder = { enterGame, enterMatch, gameSaved: () => void this.reviews.catchUp() }
    this.tables = new Tables(this.profile, new Opponents(this.tableThread, scripts), recorder)
  }

  private get files(): StoredFile<unknown>[] {
    return [...this.opened.values()]
  }

  get notices(): Notice[] {
    return this.files.flatMap((file) => file.notices)
  }

  /** Loads a file from the data folder, once. The player is told whatever befalls it. */
  open<T>(format: Format<T>): StoredFile<T> {
    const known = this.opened.get(format.name)
    if (known) return known as StoredFile<T>
    const tell = (): void => this.emit('notices', this.notices)
    const file = new StoredFile(this.folder, format, tell)
    this.opened.set(format.name, file)
    tell()
    return file
  }

  dismissNotices(): void {
    for (const file of this.files) file.dismissNotice()
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (this.window.isDestroyed() || this.window.webContents.isCrashed()) return
    this.window.webContents.send(`event:${name}`, payload)
  }

  refreshMenu(): void {
    setMenu(this.settings.data.language, (command) => this.emit('menu', command))
  }

  /** Whether all that would be missed is on disk, after one more try. The window's size would not be. */
  flush(): boolean {
    return this.files.filter((file) => !file.flush()).every((file) => file === this.settings)
  }

  close(): void {
    this.jobs.cancelAll()
    for (const file of this.files) file.close()
  }
}
