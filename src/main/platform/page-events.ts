import type { BrowserWindow } from 'electron'
import type { Events } from '../../shared/contract'

export type Emit = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void

/** Gives the function that sends an event to the page, if there is a page. */
export function emitterFor(window: BrowserWindow): Emit {
  return (name, payload) => {
    if (window.isDestroyed() || window.webContents.isCrashed()) return
    window.webContents.send(`event:${name}`, payload)
  }
}
