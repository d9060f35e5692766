import type { FileNotice } from '../../../shared/platform/notices'
import type { DiskFile, Loaded } from './disk-file'
import type { Format } from './format'

export interface Recovered<T> {
  data: T
  /** The text that the data came from. Null if they are fresh. */
  text: string | null
  /** What was done about a damaged or missing file. */
  recovery: FileNotice | null
  /** Why the file must not be written. */
  protection: FileNotice | null
}

/**
 * Chooses the data to use: the file's, the backup's or fresh ones. A file that failed to load is renamed or
 * protected, so that it is never overwritten.
 */
export function recover<T>(
  loaded: Loaded<T>,
  file: DiskFile<T>,
  backupFile: DiskFile<T>,
  format: Format<T>,
): Recovered<T> {
  if (loaded.state === 'good')
    return { data: loaded.data, text: loaded.text, recovery: null, protection: null }

  const notice = (kind: FileNotice['kind'], path: string): FileNotice => ({ file: format.name, kind, path })
  const setAsideOrProtect = (
    each: DiskFile<T>,
    { state }: Loaded<T>,
  ): { aside?: string; protection?: FileNotice } => {
    if (state === 'newer' || state === 'unreadable') return { protection: notice(state, each.path) }
    try {
      return state === 'damaged' ? { aside: each.setAside() } : {}
    } catch {
      return { protection: notice('unreadable', each.path) }
    }
  }

  const backup = backupFile.load(0)
  const ofFile = setAsideOrProtect(file, loaded)
  const ofBackup = ofFile.protection ? {} : setAsideOrProtect(backupFile, backup)
  const protection = ofFile.protection ?? ofBackup.protection ?? null
  const aside = ofFile.aside ?? ofBackup.aside
  if (backup.state !== 'good') {
    return { data: format.fresh(), text: null, recovery: aside ? notice('reset', aside) : null, protection }
  }
  const recovery = protection ? null : notice('restored', aside ?? file.path)
  return { data: backup.data, text: backup.text, recovery, protection }
}
