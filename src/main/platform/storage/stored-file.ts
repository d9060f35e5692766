import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { FileNotice } from '../../../shared/platform/notices'
import { Refusal } from '../../../shared/platform/refusal'
import { Backup } from './backup'
import { Conflicts } from './conflicts'
import { DiskFile } from './disk-file'
import { folderLock } from './folder-lock'
import { encode, FORMAT_VERSION, type Format } from './format'
import { recover, type Recovered } from './recovery'
import { writeFileSafely } from './write-file'

const RETRY_MS = 3000

function isOlderFormat(text: string): boolean {
  return (JSON.parse(text.trim()) as { version: number }).version < FORMAT_VERSION
}

/** A versioned, validated file with a backup. Whatever happens on disk, `data` stays usable. */
export class StoredFile<T> {
  /**
   * If this is set, a file that could not be read at the start replaces `data` when it opens, unless they have
   * been changed. This is then called, to refresh whatever shows them.
   */
  onReload?: () => void
  /** Whether neither the file nor its backup had data at the start. */
  readonly startedFresh: boolean

  private current: T
  private readonly file: DiskFile<T>
  private readonly backup: Backup<T>
  private readonly conflicts: Conflicts
  /** What happened at loading, until the player dismisses it. */
  private recovery: FileNotice | null = null
  /** Why the file must not be written. */
  private protection: FileNotice | null = null
  /** Whether the last write failed. */
  private unsaved = false
  private changed = false
  /** The text that `data` were last loaded from or saved as. */
  private savedText: string | null
  /** The text that was loaded, until the first save has checked whether it needs keeping. */
  private loadedText: string | null = null
  /** Where the data are saved while another window holds the folder. */
  private secondWindowPath?: string
  private retryTimer?: NodeJS.Timeout
  private lastNotices: FileNotice[] = []

  constructor(
    private readonly folder: string,
    private readonly format: Format<T>,
    private readonly onNotice: () => void,
  ) {
    this.file = new DiskFile(folder, format.name, format)
    this.backup = new Backup(folder, format, this.file.path)
    this.conflicts = new Conflicts(folder, format.name)
    const found = recover(this.file.load(), this.file, this.backup.file, format)
    this.current = found.data
    this.savedText = found.text
    this.startedFresh = found.text === null && !found.protection
    this.start(found)
    this.lastNotices = this.notices
  }

  /** For reading. Edits go through `change`. */
  get data(): T {
    return this.current
  }

  /** Whether changes are reaching the file itself. */
  get isSaving(): boolean {
    return !this.protection && !this.unsaved && folderLock() === 'held'
  }

  get notices(): FileNotice[] {
    const failure: FileNotice | null = this.unsaved
      ? { file: this.format.name, kind: 'unsaved', path: this.file.path }
      : null
    return [this.recovery, this.conflicts.notice, this.protection, failure].filter(
      (notice) => notice !== null,
    )
  }

  dismissNotice(): void {
    this.recovery = null
    this.conflicts.dismissNotice()
    this.lastNotices = this.notices
  }

  /** Applies an edit, and saves it in one atomic write. The edit must do its checks before it changes anything. */
  change<Result>(edit: (data: T) => Result): Result {
    const result = edit(this.current)
    this.changed = true
    // A failing write is slow, so moves leave it to the retry.
    if (!this.unsaved) this.save()
    return result
  }

  /**
   * Keeps the data as they are now in a file of their own, before an edit that removes some. Gives its path,
   * which a later call may pass to bring that copy up to date.
   */
  keepCopy(reason: string, path = this.copyPath(reason)): string {
    try {
      this.writeCopy(path, encode(this.current))
      return path
    } catch {
      throw new Refusal('not-saved')
    }
  }

  /** Writes now whatever is only in memory. False if a change is left there, to be lost on quitting. */
  flush(): boolean {
    if (this.protection?.kind === 'unreadable' && this.changed) this.reopen()
    else if (this.unsaved || (this.savedText !== null && !this.file.exists())) this.save()
    return this.protection ? !this.changed : !this.unsaved
  }

  /** Does the pending retry and backup now. */
  close(): void {
    this.flush()
    this.keepOwnIfReplaced()
    this.backup.flush()
    clearTimeout(this.retryTimer)
  }

  private start({ text, recovery, protection }: Recovered<T>): void {
    this.recovery = recovery ?? this.recovery
    this.protection = protection
    this.loadedText = text
    if (protection) {
      if (protection.kind === 'unreadable') this.retryLater(() => this.reopen())
    } else if (recovery || this.changed) this.save()
    else if (text !== null) this.backup.schedule(text)
  }

  /** Tries again to load a file that could not be read at the start. */
  private reopen(): void {
    const loaded = this.file.load(0)
    if (loaded.state === 'unreadable') return this.retryLater(() => this.reopen())
    const found = recover(loaded, this.file, this.backup.file, this.format)
    const isOtherData = !found.protection && found.text !== null && found.text !== this.savedText
    if (isOtherData && !this.changed && this.onReload) {
      this.current = found.data
      this.savedText = found.text
      queueMicrotask(this.onReload)
    }
    this.start(found)
    this.notifyIfChanged()
  }

  private save(lockTimeoutMs?: number): void {
    if (this.protection) return
    clearTimeout(this.retryTimer)
    try {
      this.write(lockTimeoutMs)
      this.unsaved = false
    } catch {
      this.unsaved = true
      // A retry does not wait for a locked file, or the window would stall at each one.
      this.retryLater(() => this.save(0))
    }
    this.notifyIfChanged()
  }

  private write(lockTimeoutMs?: number): void {
    const lock = folderLock()
    if (lock === 'unavailable') throw new Error('The data folder cannot be locked')
    if (lock === 'held-elsewhere') {
      this.secondWindowPath = this.conflicts.keep(
        'second-window',
        encode(this.current),
        this.secondWindowPath,
      )
      return
    }
    this.keepLoadedIfNeeded()
    this.savedText = this.file.write(this.current, {
      keepReplacement: (contents) => this.conflicts.keep('replaced', contents),
      lockTimeoutMs,
    })
    this.backup.schedule(this.savedText)
  }

  /** Before the first overwrite, copies a file that became readable only after play began, or is in an older format. */
  private keepLoadedIfNeeded(): void {
    const text = this.loadedText
    if (text === null) return
    if (text !== this.savedText) this.conflicts.keep('opened-late', text)
    else if (isOlderFormat(text)) this.writeCopy(this.copyPath(`format-${FORMAT_VERSION}`), text)
    this.loadedText = null
  }

  /** If another program replaced the file after the last save, its version stays, and this run's data are copied. */
  private keepOwnIfReplaced(): void {
    if (this.protection || this.savedText === null || folderLock() !== 'held') return
    try {
      if (!this.file.replacement()) return
      this.conflicts.keep('superseded', encode(this.current))
      this.savedText = null
    } catch {
      // The backup still holds them.
    }
  }

  private copyPath(reason: string): string {
    const time = new Date().toISOString().replace(/[:.]/g, '-')
    return join(this.folder, 'backups', `${this.format.name}-${time}-before-${reason}.json`)
  }

  private writeCopy(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSafely(path, text)
  }

  private retryLater(retry: () => void): void {
    clearTimeout(this.retryTimer)
    this.retryTimer = setTimeout(retry, RETRY_MS)
  }

  private notifyIfChanged(): void {
    const { notices } = this
    if (!isDeepStrictEqual(notices, this.lastNotices)) queueMicrotask(this.onNotice)
    this.lastNotices = notices
  }
}
