import { Thread } from '../platform/threads/thread'
import type { oddsTasks } from './odds-tasks'
import spawn from './odds-worker?nodeWorker'

/** Its worker starts with the first call. */
export function oddsThread(): Thread<typeof oddsTasks> {
  return new Thread(() => spawn({}))
}
