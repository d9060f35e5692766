import { join } from 'node:path'
import type { Notice } from '../../shared/notices'
import { Refusal } from '../../shared/refusal'
import { DiskFile } from './disk-file'
import { decode, encode, type Decoded, type Format } from './format'

const RETRY_MS = 3000
/** The backup waits for a lull, so that it costs a move nothing, but not for ever. */
const BACKUP_LULL_MS = 2000
const BACKUP_LATEST_MS = 30_000

type Loaded<T> = Decoded<T> | { state: 'missing' } | { state: 'unreadable' }

/** A versioned, validated file with a backup. Whatever happens on disk, `data` is there to play on. */
export class StoredFile<T> {
  private current: T
  private readonly file: DiskFile
  private readonly backup: DiskFile
  /** What happened at loading, until the player dismisses it. */
  private recovery: Notice | null = null
  /** Why the file must not be written at all. */
  private protection: Notice | null = null
  /** Whether the last write failed. */
  private unsaved = false
  private changed = false
  private wasOnDisk: boolean
  private backedUp = false
  private retryTimer?: NodeJS.Timeout
  private backupTimer?: NodeJS.Timeout
  private backupDue = 0

  constructor(
    private readonly folder: string,
    private readonly format: Format<T>,
    private readonly onNotice: () => void,
  ) {
    this.file = new DiskFile(folder, format.name)
    this.backup = new DiskFile(folder, `${format.name}.backup`)
    const loaded = this.load(this.file)
    this.wasOnDisk = loaded.state === 'good'
    this.current = loaded.state === 'good' ? loaded.data : this.recover(loaded.state)
    if (this.recovery) this.save()
    else if (loaded.state === 'good') this.scheduleBackup()
  }

  /** For reading. Edits go through `change`. */
  get data(): T {
    return this.current
  }

  get notices(): Notice[] {
    const failure = this.unsaved ? this.notice('unsaved') : null
    return [this.recovery, this.protection, failure].filter((notice) => notice !== null)
  }

  dismissNotice(): void {
    this.recovery = null
  }

  /** Applies an edit, and saves it in one atomic write. The edit must do its checks before it changes anything. */
  change<Result>(edit: (data: T) => Result): Result {
    const result = edit(this.current)
    this.changed = true
    // A failing write is slow, so moves leave it to the retry.
    if (!this.unsaved) this.save()
    return result
  }

  /** Keeps the data as they are now in a file of their own, before an edit that removes some. */
  keepCopy(reason: string): void {
    const moment = new Date().toISOString().replace(/[:.]/g, '-')
    const copy = new DiskFile(join(this.folder, 'backups'), `${this.format.name}-${moment}-before-${reason}`)
    try {
      copy.write(encode(this.current))
    } catch {
      throw new Refusal('not-saved')
    }
  }

  /** Writes now whatever is only in memory. False if a change is left there, to be lost on quitting. */
  flush(): boolean {
    if (this.unsaved || (this.wasOnDisk && !this.file.exists())) this.save()
    return this.protection ? !this.changed : !this.unsaved
  }

  /** Finishes what is waiting on a timer. */
  close(): void {
    this.flush()
    if (this.backupTimer) this.backUp()
    clearTimeout(this.retryTimer)
  }

  private load(file: DiskFile): Loaded<T> {
    try {
      const text = file.read()
      return text === null ? { state: 'missing' } : decode(this.format, text)
    } catch {
      return { state: 'unreadable' }
    }
  }

  private recover(state: Exclude<Loaded<T>['state'], 'good'>): T {
    const aside = this.clearWay(this.file, state)
    const backup = this.load(this.backup)
    if (!this.protection) {
      const backupAside = this.clearWay(this.backup, backup.state)
      const damaged = aside ?? backupAside
      if (backup.state === 'good') this.recovery = this.notice('restored', aside)
      else if (damaged) this.recovery = this.notice('reset', damaged)
    }
    return backup.state === 'good' ? backup.data : this.format.fresh()
  }

  /** Makes sure that a file which did not load is never overwritten. Gives its new path if it was moved. */
  private clearWay(file: DiskFile, state: Loaded<T>['state']): string | undefined {
    if (state === 'newer' || state === 'unreadable') this.protection = this.notice(state, file.path)
    if (state !== 'damaged') return
    try {
      return file.setAside()
    } catch {
      this.protection = this.notice('unreadable', file.path)
    }
  }

  private save(): void {
    if (this.protection) return
    const wasUnsaved = this.unsaved
    clearTimeout(this.retryTimer)
    try {
      this.file.write(encode(this.current))
      this.unsaved = false
      this.wasOnDisk = true
      this.scheduleBackup()
    } catch {
      this.unsaved = true
      this.retryTimer = setTimeout(() => this.save(), RETRY_MS)
    }
    if (this.unsaved !== wasUnsaved) queueMicrotask(this.onNotice)
  }

  private scheduleBackup(): void {
    if (!this.backupTimer) this.backupDue = performance.now() + BACKUP_LATEST_MS
    clearTimeout(this.backupTimer)
    const wait = Math.min(BACKUP_LULL_MS, this.backupDue - performance.now())
    this.backupTimer = setTimeout(() => this.backUp(), Math.max(0, wait))
  }

  /** The backup is a copy of the file, taken only once the file has proved that it loads. */
  private backUp(): void {
    clearTimeout(this.backupTimer)
    this.backupTimer = undefined
    try {
      const text = this.file.read()
      if (text === null || decode(this.format, text).state !== 'good') return
      // The first backup of a run may find one that is damaged, or that a later version wrote.
      const { state } = this.backedUp ? { state: 'good' } : this.load(this.backup)
      if (state === 'newer' || state === 'unreadable') return
      if (state === 'damaged') this.backup.setAside()
      this.backup.write(text)
      this.backedUp = true
      this.file.sweep()
      this.backup.sweep()
    } catch {
      // The file itself is safe, and the next save schedules another try.
    }
  }

  private notice(kind: Notice['kind'], path = this.file.path): Notice {
    return { file: this.format.name, kind, path }
  }
}
