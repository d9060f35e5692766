import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import {
  CONFLICT_KINDS,
  type ConflictKind,
  type FileNotice,
  type StoredName,
} from '../../../shared/platform/notices'
import { unusedPath } from './disk-file'
import { writeFileSafely } from './write-file'

const storedNotice = z.object({ kind: z.enum(CONFLICT_KINDS), path: z.string() })

/**
 * When there are two versions of a stored file, keeps the one that is not used as `NAME.kept-N.json`.
 * The notice of the latest is stored until it is dismissed, since a conflict may be found only on quitting.
 */
export class Conflicts {
  notice: FileNotice | null = null
  private readonly noticePath: string

  constructor(
    private readonly folder: string,
    private readonly name: StoredName,
  ) {
    this.noticePath = join(folder, `${name}.notice.json`)
    try {
      this.notice = { file: name, ...storedNotice.parse(JSON.parse(readFileSync(this.noticePath, 'utf8'))) }
    } catch {
      // There is usually no notice.
    }
  }

  /** Gives the path of the kept file, which a later call may pass to write there again. */
  keep(
    kind: ConflictKind,
    contents: string | Buffer,
    path = unusedPath(this.folder, this.name, 'kept'),
  ): string {
    writeFileSafely(path, contents)
    if (this.notice?.path === path) return path
    this.notice = { file: this.name, kind, path }
    try {
      writeFileSafely(this.noticePath, JSON.stringify({ kind, path }))
    } catch {
      // The notice is still shown in this run.
    }
    return path
  }

  dismissNotice(): void {
    this.notice = null
    try {
      rmSync(this.noticePath, { force: true })
    } catch {
      // On a read-only disk, the notice is shown again at the next start.
    }
  }
}
