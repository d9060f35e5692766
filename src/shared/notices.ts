export type StoredName = 'settings' | 'profile' | 'lab'

/** What the player must be told about a stored file. */
export interface Notice {
  file: StoredName
  kind:
    | 'restored' // It was damaged or gone, and the backup took its place.
    | 'reset' // It was damaged and there was no good backup.
    | 'newer' // A later version of Parlour wrote it, so it is left untouched.
    | 'unreadable' // It cannot be opened, so it is left untouched.
    | 'unsaved' // The last write failed and is being retried.
  /** The file to look at: the damaged one where it was set aside, or else the file itself. */
  path: string
}
