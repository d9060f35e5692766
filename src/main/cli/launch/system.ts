import { spawnSync } from 'node:child_process'
import { UserError } from '../terminal'

/** Debian's names for what Electron links against. Ubuntu 24.04 and Debian 13 renamed ALSA's package. */
function libraries(): string[] {
  const renamed = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0
  return ['libgtk-3-0', 'libnss3', 'libgbm1', renamed ? 'libasound2t64' : 'libasound2']
}

export function isRoot(): boolean {
  return process.getuid?.() === 0
}

function lacks(executable: string, needsXvfb: boolean): boolean {
  const unlinked = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found')
  return unlinked || (needsXvfb && spawnSync('Xvfb', ['-help']).error !== undefined)
}

function aptGet(...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync('apt-get', args, { env, stdio: ['ignore', 'ignore', 'inherit'] })
}

/** A bare Linux lacks GTK and Xvfb. Root has them installed, and anyone else is told the command. */
export function ensureSystemPackages(executable: string, { needsXvfb }: { needsXvfb: boolean }): void {
  if (process.platform !== 'linux' || !lacks(executable, needsXvfb)) return
  const packages = (): string[] => [...libraries(), 'xvfb', 'xauth']
  if (isRoot()) {
    console.error('Installing GTK and Xvfb with apt-get. This happens once.')
    aptGet('update')
    aptGet('install', '--yes', '--no-install-recommends', ...packages())
    if (!lacks(executable, needsXvfb)) return
  }
  throw new UserError(
    'This machine lacks system packages that Electron needs. On Debian or Ubuntu, run:\n' +
      `  sudo apt-get update && sudo apt-get install ${packages().join(' ')}`,
  )
}
