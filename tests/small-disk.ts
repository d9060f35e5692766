import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmdirSync, rmSync, statfsSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const CANNOT_MOUNT = process.platform !== 'linux' || process.getuid() !== 0
export const WHY_NOT = 'Only root on Linux can mount a file system'

/** A real file system of its own, for a test to fill and to lock. */
export class SmallDisk {
  readonly root = mkdtempSync(join(tmpdir(), 'parlour-disk-'))
  private readonly ballast = join(this.root, 'ballast')

  constructor(megabytes) {
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', this.root])
  }

  /** Writes until the disk refuses: the app writes too, so the room cannot be measured first. */
  fill({ leaving = 0 } = {}) {
    const { blocks, bsize } = statfsSync(this.root)
    assert.throws(() => writeFileSync(this.ballast, Buffer.alloc((blocks + 1) * bsize)), { code: 'ENOSPC' })
    truncateSync(this.ballast, statSync(this.ballast).size - leaving)
  }

  free() {
    rmSync(this.ballast)
  }

  setReadOnly(readOnly) {
    execFileSync('mount', ['-o', `remount,${readOnly ? 'ro' : 'rw'}`, this.root])
  }

  /** A file that nobody may change or replace, as when another program holds it on Windows. */
  setLocked(path, locked) {
    execFileSync('chattr', [locked ? '+i' : '-i', path])
  }

  unmount() {
    execFileSync('umount', ['--lazy', this.root])
    rmdirSync(this.root)
  }
}
