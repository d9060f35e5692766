import { spawnSync } from 'node:child_process'
import { UserError } from '../terminal'

/** A minimal system lacks dozens of libraries, too many to list. */
const MAX_NAMES_SHOWN = 3

/** Debian's names for what Electron links against. Ubuntu 24.04 and Debian 13 renamed ALSA's package. */
function libraries(): string[] {
  const renamed = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0
  return ['libgtk-3-0', 'libnss3', 'libgbm1', renamed ? 'libasound2t64' : 'libasound2']
}

export function isRoot(): boolean {
  return process.getuid?.() === 0
}

/** The names of the libraries and programs that are missing. */
function findMissing(executable: string, needsXvfb: boolean): string[] {
  const links = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? ''
  const unlinked = new Set(links.match(/\S+(?= => not found)/g))
  return needsXvfb && spawnSync('Xvfb', ['-help']).error ? [...unlinked, 'Xvfb'] : [...unlinked]
}

function aptGet(...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync('apt-get', args, { env, stdio: ['ignore', 'ignore', 'inherit'] })
}

/** A minimal Linux lacks GTK and Xvfb. As root this installs them; otherwise it fails with the command to run. */
export function ensureSystemPackages(executable: string, { needsXvfb }: { needsXvfb: boolean }): void {
  if (process.platform !== 'linux') return
  let missing = findMissing(executable, needsXvfb)
  if (missing.length === 0) return
  const packages = (): string[] => [...libraries(), 'xvfb', 'xauth']
  if (isRoot()) {
    console.error('Installing GTK and Xvfb with apt-get. This happens once.')
    aptGet('update')
    aptGet('install', '--yes', '--no-install-recommends', ...packages())
    missing = findMissing(executable, needsXvfb)
    if (missing.length === 0) return
  }
  const more = missing.length > MAX_NAMES_SHOWN ? ` and ${missing.length - MAX_NAMES_SHOWN} more` : ''
  throw new UserError(
    `This machine lacks ${missing.slice(0, MAX_NAMES_SHOWN).join(', ')}${more}.\nOn Debian or Ubuntu, run:\n` +
      `  sudo apt-get update && sudo apt-get install ${packages().join(' ')}`,
  )
}
