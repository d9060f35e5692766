import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ensureRuntime } from '../../../src/main/cli/launch/runtime'
import { ensureSystemPackages } from '../../../src/main/cli/launch/system'

/** Gets Electron and what it needs, or throws: a missing runtime fails the run. */
export default function prepareMachine() {
  ensureSystemPackages(ensureRuntime(), { needsXvfb: true })
}

/** On Linux, gives this process a virtual display of its own. Returns the function that ends it. */
export async function startDisplay(size = '1920x1200') {
  if (process.platform !== 'linux') return () => {}
  // Not xvfb-run, which now and then fails while cleaning up.
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${String(number).trim()}`
  process.env.XDG_SESSION_TYPE = 'x11'
  delete process.env.WAYLAND_DISPLAY
  const stop = () => void server.kill()
  process.once('exit', stop)
  return stop
}
