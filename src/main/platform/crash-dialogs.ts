// The two questions that the system must ask for us, since the page may be gone.
import { dialog, type BrowserWindow } from 'electron'
import type { SystemMessages } from '../../shared/languages'
import type { House } from '../services'
import { systemMessages } from './system-messages'

const CRASHES_TOLERATED = 3
const CRASHES_FORGOTTEN_MS = 60_000

/** `systemQuit` closes the question, as if the player had chosen to stay. */
export async function choosesToQuit(
  window: BrowserWindow,
  house: House,
  question: keyof SystemMessages['questions'],
  systemQuit: AbortSignal,
): Promise<boolean> {
  const words = systemMessages(house.settings.data.language).questions[question]
  const options = { type: 'warning', title: 'Parlour', defaultId: 0, cancelId: 0, noLink: true } as const
  house.emit('dialog', undefined)
  const { response } = await dialog.showMessageBox(window, { ...options, ...words, signal: systemQuit })
  return response === 1
}

/** Every game is saved before it is shown, so a new page comes back to the same decision. */
export function reviveAfterCrashes(window: BrowserWindow, house: House, systemQuit: AbortSignal): void {
  let crashes: number[] = []
  const revive = async (): Promise<void> => {
    const now = performance.now()
    crashes = [...crashes.filter((moment) => now - moment < CRASHES_FORGOTTEN_MS), now]
    if (window.isDestroyed() || systemQuit.aborted) return
    const tooMany = crashes.length > CRASHES_TOLERATED
    if (tooMany && (await choosesToQuit(window, house, 'crashing', systemQuit))) window.close()
    else if (!systemQuit.aborted) window.reload()
  }
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') setImmediate(revive)
  })
  if (window.webContents.isCrashed()) void revive()
}
