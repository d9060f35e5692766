// `npm start`: sets the machine up, and then is the `parlour` command.
import { fetchPinnedRuntime } from '../src/main/cli/launch/runtime'
import { isHeadless } from '../src/main/cli/launch/system'
import { fail, UserError } from '../src/main/cli/terminal'
import { prepareMachine } from './prepare-machine'

try {
  await fetchPinnedRuntime()
  await prepareMachine(isHeadless())
  // One try at the pinned Electron is enough for one start.
  process.env.PARLOUR_KEEP_STAND_IN = '1'
  await import('../bin/parlour.js')
} catch (error) {
  if (!(error instanceof UserError)) throw error
  fail(error)
}
