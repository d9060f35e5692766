import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { prepareMachine } from '../../../scripts/prepare-machine'

/** Gets Electron and what it needs, or throws: a missing runtime fails the run. */
export default function prepareForTests() {
  // No launcher that a test starts may replace Electron under the others.
  process.env.PARLOUR_KEEP_STAND_IN = '1'
  return prepareMachine(true)
}

/** On Linux, gives this process a virtual display of its own. Returns the function that ends it. */
export async function startDisplay(size = '1920x1200') {
  await prepareForTests()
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
