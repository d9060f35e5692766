import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { resourcePath } from '../../resources'
import { UserError } from '../terminal'
import { ensureRuntime } from './runtime'
import { ensureSystemPackages, isRoot } from './system'

/** Where users may not make namespaces, as on Ubuntu 24.04, only the .deb can set Chromium's sandbox up. */
const SANDBOX_HINT =
  'Electron stopped. If the lines above blame its sandbox, install the .deb, or add --no-sandbox (npm start -- --no-sandbox).'

/** Opens the window, and resolves when the app exits. */
export async function openApp(args: string[]): Promise<void> {
  const executable = ensureRuntime()
  const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
  ensureSystemPackages(executable, { needsXvfb: headless })
  if (headless) {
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
  const app = spawn(executable, [resourcePath('..'), ...(isRoot() ? ['--no-sandbox'] : []), ...args], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  const [code, signal] = await once(app, 'exit')
  if (signal === 'SIGTRAP') throw new UserError(SANDBOX_HINT)
  process.exitCode = code ?? 128 + constants.signals[signal as NodeJS.Signals]
}
