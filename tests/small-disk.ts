import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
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

  fill({ leaving = 0 } = {}) {
    const { bavail, bsize } = statfsSync(this.root)
    writeFileSync(this.ballast, Buffer.alloc(bavail * bsize - leaving))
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
