import type { Notice, StoredName } from '../../../shared/platform/notices'
import type { Format } from './format'
import { StoredFile } from './stored-file'

interface NoticeSource {
  notices: Notice[]
  dismissNotice(): void
}

/** The stored files that are open, and the notices about them. */
export class DataFolder {
  private readonly opened = new Map<StoredName, StoredFile<unknown>>()
  private readonly noticeSources: NoticeSource[] = []

  constructor(
    readonly path: string,
    private readonly onNotices: (notices: Notice[]) => void,
  ) {}

  get notices(): Notice[] {
    return this.noticeSources.flatMap((source) => source.notices)
  }

  /** Loads a file the first time that it is asked for. */
  open<T>(format: Format<T>): StoredFile<T> {
    const known = this.opened.get(format.name)
    if (known) return known as StoredFile<T>
    const file = this.withNotices((notify) => new StoredFile(this.path, format, notify))
    this.opened.set(format.name, file)
    return file
  }

  /** Makes something whose notices are shown with the files'. It calls `notify` when they change. */
  withNotices<Source extends NoticeSource>(create: (notify: () => void) => Source): Source {
    const notify = (): void => this.onNotices(this.notices)
    const source = create(notify)
    this.noticeSources.push(source)
    notify()
    return source
  }

  dismissNotices(): void {
    for (const source of this.noticeSources) source.dismissNotice()
  }

  /** Tries once more to save every file, and gives the names of those that still have changes only in memory. */
  flush(): StoredName[] {
    return [...this.opened].flatMap(([name, file]) => (file.flush() ? [] : name))
  }

  close(): void {
    for (const file of this.opened.values()) file.close()
  }
}
