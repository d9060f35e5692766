import { existsSync, readFileSync } from 'node:fs'
import { DiskFile } from './disk-file'
import { removeOldDrafts } from './draft'
import { folderLock } from './folder-lock'
import { decode, type Format } from './format'
import { writeFileSafely } from './write-file'

/** The backup waits for a lull, so that it costs a move nothing, but not for ever. */
const LULL_MS = 2000
const LATEST_MS = 30_000

/** `NAME.backup.json`: a copy of what Parlour itself last loaded or saved, whatever the file has held since. */
export class Backup<T> {
  readonly file: DiskFile<T>
  private waiting: string | null = null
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
    if (this.waiting === null) this.deadline = performance.now() + LATEST_MS
    this.waiting = text
    clearTimeout(this.timer)
    const wait = Math.min(LULL_MS, this.deadline - performance.now())
    this.timer = setTimeout(() => this.flush(), Math.max(0, wait))
  }

  /** Writes the scheduled text now, if it would load. */
  flush(): void {
    const text = this.waiting
    this.waiting = null
    clearTimeout(this.timer)
    if (text === null || folderLock() !== 'held' || decode(this.format, text).state !== 'good') return
    try {
      if (!this.makeRoom(text)) return
      writeFileSafely(this.file.path, text)
      this.written = text
      for (const path of [this.original, this.file.path]) removeOldDrafts(path)
    } catch {
      // The file itself is safe, and the next save schedules another try.
    }
  }

  /** Sets a damaged backup aside. False if a later version wrote it, since it must then stay. */
  private makeRoom(text: string): boolean {
    if (!existsSync(this.file.path)) return true
    const old = readFileSync(this.file.path, 'utf8')
    if (old === this.written || old === text) return true
    const { state } = decode(this.format, old)
    if (state === 'damaged') this.file.setAside()
    return state !== 'newer'
  }
}
