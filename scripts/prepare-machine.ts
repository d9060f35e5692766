// The set-up that a clone does for `npm start` and the tests. An installed `parlour` never changes the system.
import { spawnSync } from 'node:child_process'
import { fetchRuntime, runtimePath } from '../src/main/cli/launch/runtime'
import { checkSystem, findMissing, isRoot, systemPackages } from '../src/main/cli/launch/system'

function aptGet(...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync('apt-get', args, { env, stdio: ['ignore', 'ignore', 'inherit'] })
}

/** Gets Electron, and as root the packages that it lacks. Anyone else is given the command, in an error. */
export async function prepareMachine(needsXvfb: boolean): Promise<void> {
  await fetchRuntime()
  if (isRoot() && findMissing(runtimePath(), needsXvfb).length > 0) {
    console.error(`Installing GTK${needsXvfb ? ' and Xvfb' : ''} with apt-get. This happens once.`)
    aptGet('update')
    aptGet('install', '--yes', '--no-install-recommends', ...systemPackages(needsXvfb))
  }
  checkSystem(runtimePath(), needsXvfb)
}
