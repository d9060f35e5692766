import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import Store from 'electron-store'

/** How long a write waits for a file that another program holds, as a virus scanner does for a moment. */
const PATIENCE_MS = 30

/** The store is given text to keep: it would otherwise parse the old file and walk the new on every write. */
function textStore(cwd: string, name: string): Store<{ text?: string }> {
  return new Store<{ text?: string }>({
    cwd,
    name,
    serialize: ({ text }) => text ?? '',
    deserialize: (text) => ({ text }),
  })
}

function renamePatiently(from: string, to: string): void {
  const deadline = performance.now() + PATIENCE_MS
  for (;;) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (performance.now() > deadline) throw error
    }
  }
}

/** One file of JSON text, which is replaced whole or not at all. */
export class DiskFile {
  readonly path: string
  private draft?: Store<{ text?: string }>

  constructor(
    private readonly folder: string,
    private readonly name: string,
  ) {
    this.path = join(folder, `${name}.json`)
  }

  exists(): boolean {
    return existsSync(this.path)
  }

  /** Null if there is no such file. */
  read(): string | null {
    return textStore(this.folder, this.name).get('text') ?? null
  }

  /**
   * The store takes a write that a full disk cut short for a whole one, and blocks for a second on a locked
   * file. So it writes a draft, which takes the file's place only once it has been measured.
   */
  write(text: string): void {
    mkdirSync(this.folder, { recursive: true })
    // It would block on a folder that is not ours to write to as well.
    accessSync(this.folder, constants.W_OK)
    const draft = (this.draft ??= textStore(this.folder, `${this.name}.draft`))
    try {
      draft.store = { text }
      if (statSync(draft.path).size !== Buffer.byteLength(text)) throw new Error('The write was cut short')
      renamePatiently(draft.path, this.path)
    } catch (error) {
      rmSync(draft.path, { force: true })
      throw error
    }
  }

  /** Gives the file a name that no other has, and that nothing will write to. */
  setAside(): string {
    let copy = 1
    const aside = (): string => join(this.folder, `${this.name}.damaged-${copy}.json`)
    while (existsSync(aside())) copy++
    renameSync(this.path, aside())
    return aside()
  }

  /** Removes the drafts of writes that were killed half-way. */
  sweep(): void {
    for (const file of readdirSync(this.folder)) {
      if (file.startsWith(`${this.name}.draft.`)) rmSync(join(this.folder, file))
    }
  }
}
