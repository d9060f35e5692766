import { spawnSync } from 'node:child_process'
import { UserError } from '../terminal'

/** A minimal system lacks dozens of libraries, too many to list. */
const MAX_NAMES_SHOWN = 3

export function isRoot(): boolean {
  return process.getuid?.() === 0
}

export function isHeadless(): boolean {
  return process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
}

/** Debian's names for what Electron links against. Ubuntu 24.04 and Debian 13 renamed ALSA's package. */
export function systemPackages(needsXvfb: boolean): string[] {
  const renamed = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0
  const libraries = ['libgtk-3-0', 'libnss3', 'libgbm1', renamed ? 'libasound2t64' : 'libasound2']
  return needsXvfb ? [...libraries, 'xvfb', 'xauth'] : libraries
}

/** The names of the libraries and programs that a minimal Linux lacks. */
export function findMissing(executable: string, needsXvfb: boolean): string[] {
  if (process.platform !== 'linux') return []
  const links = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? ''
  const unlinked = new Set(links.match(/\S+(?= => not found)/g))
  return needsXvfb && spawnSync('Xvfb', ['-help']).error ? [...unlinked, 'Xvfb'] : [...unlinked]
}

/** Fails with the command that installs what is missing. */
export function checkSystem(executable: string, needsXvfb: boolean): void {
  const missing = findMissing(executable, needsXvfb)
  if (missing.length === 0) return
  const more = missing.length > MAX_NAMES_SHOWN ? ` and ${missing.length - MAX_NAMES_SHOWN} more` : ''
  const aptGet = isRoot() ? 'apt-get' : 'sudo apt-get'
  throw new UserError(
    `This machine lacks ${missing.slice(0, MAX_NAMES_SHOWN).join(', ')}${more}.\nOn Debian or Ubuntu, run:\n` +
      `  ${aptGet} update && ${aptGet} install ${systemPackages(needsXvfb).join(' ')}`,
  )
}
