import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import Store from 'electron-store'

/** Room for the file system's own bookkeeping. */
const SPARE_BYTES = 16 * 1024

/** One file of JSON text, which electron-store reads and replaces atomically. */
export class DiskFile {
  readonly path: string
  private opened: Store<{ text?: string }> | null = null

  constructor(
    private readonly folder: string,
    private readonly name: string,
  ) {
    this.path = join(folder, `${name}.json`)
  }

  /** Null if there is no such file. */
  read(): string | null {
    return this.store().get('text') ?? null
  }

  write(text: string): void {
    const store = this.store()
    const size = Buffer.byteLength(text)
    // The store would block for a second on a read-only folder, retrying. And it takes a write that a
    // full disk cut short for a whole one, and renames it over the good file.
    accessSync(this.folder, constants.W_OK)
    const { bavail, bsize } = statfsSync(this.folder)
    if (bavail * bsize < size + SPARE_BYTES) throw new Error('The disk is full')
    store.store = { text }
    if (statSync(this.path).size !== size) throw new Error('The write was cut short')
  }

  /** Gives the file a name that no other has, and that nothing will write to. */
  setAside(): string {
    let copy = 1
    const aside = (): string => join(this.folder, `${this.name}.damaged-${copy}.json`)
    while (existsSync(aside())) copy++
    renameSync(this.path, aside())
    return aside()
  }

  /** Removes the temporary files of writes that were killed half-way. */
  sweep(): void {
    for (const file of readdirSync(this.folder)) {
      if (file.startsWith(`${basename(this.path)}.tmp-`)) rmSync(join(this.folder, file))
    }
  }

  /** The store is given text to keep: it would otherwise parse the old file and walk the new on every write. */
  private store(): Store<{ text?: string }> {
    return (this.opened ??= new Store<{ text?: string }>({
      cwd: this.folder,
      name: this.name,
      serialize: ({ text }) => text ?? '',
      deserialize: (text) => ({ text }),
    }))
  }
}
