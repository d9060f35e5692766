import { mkdtempSync, rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'

function canWriteTo(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')))
    return true
  } catch {
    return false
  }
}

/** Takes the data folder's lock. A full or read-only disk refuses that too, and must not keep the player out. */
export function isOpenElsewhere(): boolean {
  return !app.requestSingleInstanceLock() && canWriteTo(app.getPath('userData'))
}
