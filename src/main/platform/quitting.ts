import { app, type BrowserWindow } from 'electron'
import type { AskToQuit } from './quit-question'

const QUIT_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const
/** How long a page that hangs, or a dialog that is open, may delay a quit that the system asked for. */
const QUIT_TIMEOUT_MS = 3000

/** Closing the window or quitting asks first, if it would lose what is only in memory. */
export function warnBeforeLosing(
  window: BrowserWindow,
  isAllSaved: () => boolean,
  askToQuit: AskToQuit,
  systemQuit: AbortSignal,
): void {
  let asking = false
  let agreed = false
  window.on('close', async (event) => {
    if (isAllSaved() || agreed || systemQuit.aborted) return void (agreed = false)
    event.preventDefault()
    if (asking) return
    asking = true
    agreed = await askToQuit('unsaved')
    asking = false
    if (systemQuit.aborted) return
    // Closed and not destroyed, so that the page can still send its unsaved edits.
    if (agreed) window.close()
    else if (window.webContents.isCrashed()) window.reload()
  })
}

/** A signal or a Windows logout saves what can be saved, and quits with no question. The returned signal then aborts. */
export function quitWhenSystemAsks(window: BrowserWindow, saveAndStop: () => void): AbortSignal {
  const systemQuit = new AbortController()
  const quit = (): void => {
    if (systemQuit.signal.aborted) return
    // At once, since Windows may end the process as soon as this returns, and never emits `will-quit`.
    saveAndStop()
    systemQuit.abort()
    setTimeout(() => app.exit(), QUIT_TIMEOUT_MS)
    app.quit()
  }
  for (const signal of QUIT_SIGNALS) process.on(signal, quit)
  window.on('session-end', quit)
  // The page blocks unloading while it has unsaved text, which must not delay the system's quit.
  window.webContents.on('will-prevent-unload', (event) => systemQuit.signal.aborted && event.preventDefault())
  return systemQuit.signal
}
