import { app, type BrowserWindow } from 'electron'
import type { Events } from '../../shared/contract'
import type { JobName } from '../../shared/contract/house'
import type { Notice } from '../../shared/notices'
import type { Settings } from '../../shared/stored/settings'
import { seatScript } from '../jobs/arena/seat'
import { RunningJobs } from '../jobs/running'
import type { tableTasks } from '../jobs/table/tasks'
import spawnTableWorker from '../jobs/table/worker?nodeWorker'
import { Thread } from '../jobs/thread'
import { Opponents } from '../play/opponents'
import { moveSharedPreferences } from '../play/preferences'
import { profileFormat, type ProfileFile } from '../play/profile'
import { ScriptSeats } from '../play/script-seats'
import { Tables } from '../play/tables'
import { BotFiles } from '../storage/bot-files'
import type { Format } from '../storage/format'
import { settingsFormat } from '../storage/settings'
import { StoredFile } from '../storage/stored-file'
import { Dialogs } from './dialogs'
import { setMenu } from './menu'

/** Everything that lasts while the app runs. Each group of handlers takes from it what it needs. */
export class House {
  readonly folder = app.getPath('userData')
  readonly settings: StoredFile<Settings>
  readonly profile: ProfileFile
  readonly dialogs: Dialogs
  readonly tables: Tables
  readonly jobs = new RunningJobs<JobName>()
  readonly tableThread = new Thread<typeof tableTasks>(() => spawnTableWorker({}))
  private readonly files: Pick<StoredFile<unknown>, 'notices' | 'dismissNotice' | 'flush' | 'close'>[] = []

  constructor(private readonly window: BrowserWindow) {
    const systemLanguage = app.getPreferredSystemLanguages()[0]?.startsWith('ru') ? 'ru' : 'en'
    this.settings = this.open(settingsFormat(systemLanguage))
    this.profile = this.open(profileFormat(this.settings.data.language))
    moveSharedPreferences(this.settings, this.profile)
    this.dialogs = new Dialogs(window)
    const scripts = new ScriptSeats(new BotFiles(this.folder), seatScript)
    this.tables = new Tables(this.profile, new Opponents(this.tableThread, scripts))
  }

  get notices(): Notice[] {
    return this.files.flatMap((file) => file.notices)
  }

  /** Loads a file from the data folder. The player is told whatever befalls it. */
  open<T>(format: Format<T>): StoredFile<T> {
    const tell = (): void => this.emit('notices', this.notices)
    const file = new StoredFile(this.folder, format, tell)
    this.files.push(file)
    tell()
    return file
  }

  dismissNotices(): void {
    for (const file of this.files) file.dismissNotice()
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(`event:${name}`, payload)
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
