// Electron's single-instance lock, which decides which process may write to the data folder.
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'

/** A full or read-only disk makes the lock `unavailable`, which must not stop the app from opening. */
type Lock = 'held' | 'held-elsewhere' | 'unavailable'

let lock: Lock = 'held'

function canWriteToFolder(): boolean {
  const folder = app.getPath('userData')
  try {
    mkdirSync(folder, { recursive: true })
    rmdirSync(mkdtempSync(join(folder, 'probe-')))
    return true
  } catch {
    return false
  }
}

export function requestFolderLock(): Lock {
  if (app.requestSingleInstanceLock()) return (lock = 'held')
  return (lock = canWriteToFolder() ? 'held-elsewhere' : 'unavailable')
}

/** Asks again for a lock that was unavailable, once the folder is writable. Of two windows, only one then gets it. */
export function folderLock(): Lock {
  return lock === 'unavailable' && canWriteToFolder() ? requestFolderLock() : lock
}
