import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { resourcePath } from '../../resources'
import { UserError } from '../terminal'
import { fetchPinnedRuntime, runtimePath } from './runtime'
import { checkSystem, isHeadless, isRoot } from './system'

/** Where users may not make namespaces, as on Ubuntu 24.04, only the .deb can set Chromium's sandbox up. */
const SANDBOX_HINT =
  'Electron stopped. If the lines above blame its sandbox, install the .deb, or add --no-sandbox (npm start -- --no-sandbox).'

/** The executable that opens the window, and its first arguments. In a package, it is the one that is running. */
async function appCommand(): Promise<string[]> {
  if (process.versions.electron) return [process.execPath]
  await fetchPinnedRuntime()
  checkSystem(runtimePath(), isHeadless())
  return [runtimePath(), resourcePath('..')]
}

/** Opens the window, and resolves when the app exits. */
export async function openApp(args: string[]): Promise<void> {
  const [executable, ...appArgs] = await appCommand()
  if (isHeadless()) {
    throw new UserError(
      'There is no display to open the window on. For a virtual one, run this under xvfb-run.',
    )
  }

  // Registered before the app starts, so that no signal can end the launcher and orphan the app.
  // On Windows `kill` ends a process at once, and the console sends Ctrl+C to the app itself.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.platform !== 'win32' && app.kill(signal))
  }

  // Chromium refuses to start its sandbox as root. An editor's terminal may set ELECTRON_RUN_AS_NODE.
  const app = spawn(executable, [...appArgs, ...(isRoot() ? ['--no-sandbox'] : []), ...args], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  const [code, signal] = await once(app, 'exit')
  if (signal === 'SIGTRAP') throw new UserError(SANDBOX_HINT)
  process.exitCode = code ?? 128 + constants.signals[signal as NodeJS.Signals]
}
