import { MAX_PLAYERS } from '../../../shared/players/types'
import { MAX_STARS } from '../../../shared/stats/types'
import { counted } from '../format'

export const common = {
  places: 'Places',
  details: 'Details',
  close: 'Close',
  cancel: 'Cancel',
  save: 'Save',
  back: 'Back',
  understood: 'Got it',
  rules: 'Rules',
  you: 'You',
  formerPlayer: 'Former player',
  ownBot: 'Your bot',
  space: 'Space',
  savedTo: (path: string) => `Saved to ${path}`,
  storedFiles: { settings: 'settings', profile: 'games and statistics', lab: 'Lab edits' },
  notices: {
    restored: (what: string) =>
      `The file of your ${what} was damaged or missing, so the last good backup was restored. Nothing was deleted.`,
    reset: (what: string) =>
      `The file of your ${what} was damaged and had no good backup, so Parlour started a new one. The old one was set aside.`,
    newer: (what: string) =>
      `Not saved: your ${what} come from a newer Parlour and are left untouched. Update Parlour to use them.`,
    unreadable: (what: string) =>
      `Not saved: the file of your ${what} cannot be opened and is left untouched. Play on; Parlour keeps trying.`,
    unsaved: (what: string) =>
      `Not saved: your ${what} cannot be written. Is the disk full or read-only? Play on; Parlour keeps trying.`,
    replaced: (what: string) =>
      `Another program replaced the file of your ${what} while you played. Parlour carried on with yours, and kept the other here:`,
    superseded: (what: string) =>
      `Another program replaced the file of your ${what} while Parlour was open. What you had before is kept here:`,
    'opened-late': (what: string) =>
      `The file of your ${what} opens again, but you had carried on without it. Your changes are saved, and what it held is kept here:`,
    'second-window': (what: string) =>
      `Parlour was opened twice, so please play in one window only. The extra window’s ${what} are kept here:`,
  },
  archiveNotices: {
    'games-damaged': (games: number) =>
      `Part of your history was damaged, and ${counted(games, 'game', 'games')} had to be set aside. Your totals and the rest of the history are whole. The damaged part is kept here:`,
    'games-missing': (games: number) =>
      `A file of your history is gone or cannot be opened, so the history is short of ${counted(games, 'game', 'games')} until it is back. Your totals are whole. The file is:`,
    'games-unlisted': () =>
      'Your earlier games are not shown, because the file of players that lists them is lost. If you have an export or a copy in “backups”, import it in Settings. Their files are untouched, in:',
  },
  refusals: {
    malformed: 'That value cannot be used.',
    illegal: 'The rules do not allow that.',
    'out-of-turn': 'It is not your turn.',
    unfinished: 'Finish or resign the game in progress first.',
    missing: 'That player, bot or file is no longer there.',
    'contest-missing': 'That contest, or a file of it, is no longer there.',
    running: 'That contest is still being played, perhaps in a terminal. Stop it there first.',
    damaged: 'Its saved files are damaged, or come from a later version of Parlour.',
    'name-taken': 'Another one has that name already.',
    'last-player': 'The last player cannot be removed.',
    'too-many': `There is room for ${MAX_PLAYERS} players at most.`,
    'too-many-files':
      'That holds far more files than a class hands in. Choose the folder with just the bots.',
    'too-many-stars': `Each game has room for ${MAX_STARS} stars. Remove one to add another.`,
    'bet-too-high': 'The bet is more than the balance.',
    'bot-unloadable': 'That bot does not load. Open it in the Arena to see why.',
    'not-saved': 'The file could not be written, so nothing was changed. Is the disk full or read-only?',
    failed: 'Something went wrong. Your game is safe; try again.',
  },
  fileFailures: {
    missing: 'The file is not there.',
    folder: 'That is a folder, not a file.',
    'too-large': 'The file is too large.',
    'not-utf8': 'The file is not UTF-8 text. Save it as UTF-8 and try again.',
    unreadable: 'The file cannot be read.',
  },
}
