import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import Store, { type Options } from 'electron-store'
import { DraftFile, renameAndFlush } from './draft-file'
import { decode, encode, type Decoded, type Format } from './format'
import { retryWhileLockedSync } from './locked-files'

export type Loaded<T> = (Decoded<T> & { text: string }) | { state: 'missing' | 'unreadable' }

interface WriteOptions {
  /** Is given what another program has put in the file, just before that is overwritten. */
  keepReplacement(contents: Buffer): void
  lockTimeoutMs?: number
}

function storeAt<Contents extends object>(
  path: string,
  options: Pick<Options<Contents>, 'serialize' | 'deserialize'>,
): Store<Contents> {
  return new Store<Contents>({ cwd: dirname(path), name: basename(path), fileExtension: '', ...options })
}

/** The first `NAME.LABEL-N.json` that no file has. */
export function unusedPath(folder: string, name: string, label: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `${name}.${label}-${number}.json`)
    if (!existsSync(path)) return path
  }
}

/** One electron-store file, in Parlour's format. */
export class DiskFile<T> {
  readonly path: string
  /** What the file held when it was last read or written here. */
  private contents: Buffer | null = null

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly format: Format<T>,
  ) {
    this.path = join(folder, `${name}.json`)
  }

  exists(): boolean {
    return existsSync(this.path)
  }

  load(lockTimeoutMs?: number): Loaded<T> {
    try {
      const loaded = retryWhileLockedSync(() => this.read(), lockTimeoutMs)
      this.contents = 'text' in loaded ? Buffer.from(loaded.text) : null
      return loaded
    } catch {
      return { state: 'unreadable' }
    }
  }

  /** What another program has put in the file since it was last read or written here, if anything. */
  replacement(): Buffer | null {
    if (!this.exists()) return null
    const found = readFileSync(this.path)
    // Bytes that are not UTF-8 were changed by reading, so they match only as text.
    return this.contents?.equals(found) || this.contents?.toString() === found.toString() ? null : found
  }

  /** Gives the text that was written. electron-store writes to a draft, through build/without-atomically.js. */
  write(data: T, { keepReplacement, lockTimeoutMs }: WriteOptions): string {
    mkdirSync(this.folder, { recursive: true })
    const draft = new DraftFile(this.path)
    try {
      let text = ''
      let bytes = Buffer.alloc(0)
      const store = storeAt<{ data?: T }>(draft.path, {
        serialize: ({ data }) => (bytes = Buffer.from((text = encode(data)))),
        deserialize: () => ({}),
      })
      retryWhileLockedSync(() => (store.store = { data }), lockTimeoutMs)
      retryWhileLockedSync(() => {
        const replacement = this.replacement()
        if (replacement) {
          keepReplacement(replacement)
          this.contents = replacement
        }
        draft.commit()
      }, lockTimeoutMs)
      this.contents = bytes
      return text
    } finally {
      draft.discard()
    }
  }

  /** Gives a damaged file a name that nothing will write to. */
  setAside(): string {
    const path = unusedPath(this.folder, this.name, 'damaged')
    renameAndFlush(this.path, path)
    return path
  }

  private read(): Loaded<T> {
    // On opening, the store reads and copies the whole file to add defaults. There are none, so that is skipped.
    let opened = false
    const store = storeAt<Loaded<T> | { state?: undefined }>(this.path, {
      deserialize: (text) => (opened ? { ...decode(this.format, text), text } : {}),
    })
    opened = true
    const found = store.store
    return found.state ? found : { state: 'missing' }
  }
}
