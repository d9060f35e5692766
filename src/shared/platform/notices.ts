export type StoredName = 'settings' | 'profile' | 'lab'

/** The ways in which a file comes to have two versions. The one that is not used is kept. */
export const CONFLICT_KINDS = [
  'replaced', // Another program replaced it and play went on, so that program's version was kept.
  'superseded', // Another program replaced it after the last save, so Parlour's version was kept.
  'opened-late', // It could be read only after play had gone on without it, so it was kept.
  'second-window', // Another window holds the folder, so this one saves to a file of its own.
] as const
export type ConflictKind = (typeof CONFLICT_KINDS)[number]

/** What the player must be told about a stored file. */
export interface FileNotice {
  file: StoredName
  kind:
    | 'restored' // It was damaged or gone, and the backup took its place.
    | 'reset' // It was damaged and there was no good backup.
    | 'newer' // A later version of Parlour wrote it, so it is left untouched.
    | 'unreadable' // It cannot be opened, so it is left untouched and is being retried.
    | 'unsaved' // The last write failed and is being retried.
    | ConflictKind
  /** The file to look at: the one that was kept or set aside, or else the file itself. */
  path: string
}

/** What the player must be told about the archive of finished games. The totals still count the games that it names. */
export interface ArchiveNotice {
  file: 'archive'
  kind:
    | 'games-damaged' // These games were set aside at `path`, and the rest of the history is whole.
    | 'games-missing' // The file at `path` is gone or cannot be opened. Its games return when it does.
    | 'games-unlisted' // The profile that listed the files in the folder at `path` is lost. `games` is 0: nothing can count them.
  games: number
  path: string
}

export type Notice = FileNotice | ArchiveNotice

/** A notice that nothing is being saved stays for as long as that is so. */
export function canDismiss({ kind }: Notice): boolean {
  return kind !== 'newer' && kind !== 'unreadable' && kind !== 'unsaved'
}
