import { existsSync, readFileSync } from 'node:fs'
import { DiskFile } from './disk-file'
import { removeOldDrafts } from './draft-file'
import { folderLock } from './folder-lock'
import { decode, type Format } from './format'
import { writeFileSafely } from './write-file'

/** The backup is debounced, so that it does not slow a move down. */
const IDLE_MS = 2000
const MAX_DELAY_MS = 30_000

/** `NAME.backup.json`: a copy of what Parlour itself last loaded or saved, whatever the file has held since. */
export class Backup<T> {
  readonly file: DiskFile<T>
  private pending: string | null = null
  private written: string | null = null
  private timer?: NodeJS.Timeout
  private deadline = 0

  constructor(
    folder: string,
    private readonly format: Format<T>,
    private readonly original: string,
  ) {
    this.file = new DiskFile(folder, `${format.name}.backup`, format)
  }

  schedule(text: string): void {
    if (this.pending === null) this.deadline = performance.now() + MAX_DELAY_MS
    this.pending = text
    clearTimeout(this.timer)
    const wait = Math.min(IDLE_MS, this.deadline - performance.now())
    this.timer = setTimeout(() => this.flush(), Math.max(0, wait))
  }

  /** Writes the scheduled text now, if it would load. */
  flush(): void {
    const text = this.pending
    this.pending = null
    clearTimeout(this.timer)
    if (text === null || folderLock() !== 'held' || decode(this.format, text).state !== 'good') return
    try {
      if (!this.prepareToOverwrite(text)) return
      writeFileSafely(this.file.path, text)
      this.written = text
      for (const path of [this.original, this.file.path]) removeOldDrafts(path)
    } catch {
      // The file itself is safe, and the next save schedules another try.
    }
  }

  /** Sets a damaged backup aside. False if a later version wrote it, since it must then stay. */
  private prepareToOverwrite(text: string): boolean {
    if (!existsSync(this.file.path)) return true
    const old = readFileSync(this.file.path, 'utf8')
    if (old === this.written || old === text) return true
    const { state } = decode(this.format, old)
    if (state === 'damaged') this.file.setAside()
    return state !== 'newer'
  }
}
