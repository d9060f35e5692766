import type { Notice, StoredName } from '../../../shared/platform/notices'
import type { Format } from './format'
import { StoredFile } from './stored-file'

/** The stored files that are open, and the notices about them. */
export class DataFolder {
  private readonly opened = new Map<StoredName, StoredFile<unknown>>()

  constructor(
    readonly path: string,
    private readonly onNotices: (notices: Notice[]) => void,
  ) {}

  get notices(): Notice[] {
    return [...this.opened.values()].flatMap((file) => file.notices)
  }

  /** Loads a file the first time that it is asked for. */
  open<T>(format: Format<T>): StoredFile<T> {
    const known = this.opened.get(format.name)
    if (known) return known as StoredFile<T>
    const notify = (): void => this.onNotices(this.notices)
    const file = new StoredFile(this.path, format, notify)
    this.opened.set(format.name, file)
    notify()
    return file
  }

  dismissNotices(): void {
    for (const file of this.opened.values()) file.dismissNotice()
  }

  /** Tries once more to save every file, and gives the names of those that still have changes only in memory. */
  flush(): StoredName[] {
    return [...this.opened].flatMap(([name, file]) => (file.flush() ? [] : name))
  }

  close(): void {
    for (const file of this.opened.values()) file.close()
  }
}
