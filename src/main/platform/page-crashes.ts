import type { BrowserWindow } from 'electron'
import type { AskToQuit } from './quit-question'

const MAX_CRASHES = 3
const CRASH_PERIOD_MS = 60_000

/** Every game is saved before it is shown, so a new page comes back to the same decision. */
export function reloadAfterCrashes(
  window: BrowserWindow,
  askToQuit: AskToQuit,
  systemQuit: AbortSignal,
): void {
  let crashes: number[] = []
  const reload = async (): Promise<void> => {
    const now = performance.now()
    crashes = [...crashes.filter((time) => now - time < CRASH_PERIOD_MS), now]
    if (window.isDestroyed() || systemQuit.aborted) return
    const tooMany = crashes.length > MAX_CRASHES
    if (tooMany && (await askToQuit('crashing'))) window.close()
    else if (!systemQuit.aborted) window.reload()
  }
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') setImmediate(reload)
  })
  if (window.webContents.isCrashed()) void reload()
}
