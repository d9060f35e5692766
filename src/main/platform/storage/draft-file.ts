import { randomUUID } from 'node:crypto'
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  type Stats,
} from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

const ANY_WRITE_BIT = 0o222
const PERMISSION_BITS = 0o777

/** Unlike `realpath`, this also follows a link whose file does not exist yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))
}

/** Takes only the start of the name, since the whole may be as long as a name can be. */
function draftPrefix(target: string): string {
  return `.${basename(target).slice(0, 20)}.draft-`
}

/** A rename asks only for the folder's permission, so the file's own is checked here. */
function checkReplaceable(path: string, stats: Stats): void {
  if (!stats.isFile()) throw new Error(`${path} is not a regular file`)
  accessSync(path, constants.W_OK)
  // `access` allows root everything.
  if (stats.mode & ANY_WRITE_BIT) return
  throw Object.assign(new Error(`${path} is read-only`), { code: 'EACCES' })
}

/** For a step that some systems refuse, and that a write can do without. */
function ifPossible(step: () => void): void {
  try {
    step()
  } catch {
    // FAT has no modes, only root may change an owner, and Windows cannot flush a folder.
  }
}

function withOpen(path: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags)
  try {
    use(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** A rename outlasts a loss of power only once its folders have been flushed. */
export function renameAndFlush(from: string, to: string): void {
  renameSync(from, to)
  for (const folder of new Set([dirname(to), dirname(from)])) {
    ifPossible(() => withOpen(folder, 'r', fsyncSync))
  }
}

/**
 * An empty file beside the one that it is to replace, with the same mode and owner.
 * Write and flush it, `commit` it, and `discard` it whatever happens.
 */
export class DraftFile {
  readonly path: string
  private readonly target: string
  private committed = false

  constructor(path: string) {
    // This comes first, since it throws on links that form a cycle.
    const old = statSync(path, { throwIfNoEntry: false })
    if (old) checkReplaceable(path, old)
    this.target = followLinks(path)
    this.path = join(dirname(this.target), draftPrefix(this.target) + randomUUID())
    withOpen(this.path, 'wx', (descriptor) => {
      if (!old) return
      ifPossible(() => fchmodSync(descriptor, old.mode & PERMISSION_BITS))
      ifPossible(() => fchownSync(descriptor, old.uid, old.gid))
    })
  }

  commit(): void {
    renameAndFlush(this.path, this.target)
    this.committed = true
  }

  discard(): void {
    if (this.committed) return
    // A folder may allow new files but no removal, and failed drafts must not fill its disk.
    ifPossible(() => truncateSync(this.path))
    ifPossible(() => rmSync(this.path))
  }
}

/** Removes the drafts of a file that were left by writes that were killed half-way. */
export function removeOldDrafts(path: string): void {
  const target = followLinks(path)
  for (const name of readdirSync(dirname(target))) {
    if (name.startsWith(draftPrefix(target))) rmSync(join(dirname(target), name))
  }
}
