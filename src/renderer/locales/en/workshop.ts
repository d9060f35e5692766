import { ARENA_LIMITS } from '../../../shared/arena/types'
import { counted } from '../format'

const sourceMb = ARENA_LIMITS.sourceBytes / 2 ** 20

export const workshop = {
  bots: 'Bots',
  noBots: 'None yet. Make a new one, or copy a sample.',
  newBot: 'New bot',
  import: 'Import…',
  showFolder: 'Open the folder',
  deleted: 'Deleted',
  restore: (name: string) => `Restore ${name}`,

  editor: 'Editor',
  sourceOf: (name: string) => `Code of ${name}`,
  saved: 'Saved',
  saving: 'Saving…',
  notSaved: 'Not saved',
  readOnly: 'A sample, read-only',
  copy: 'Copy',
  copyToEdit: 'Copy to edit',
  copyOf: (name: string) => `A copy of ${name}`,
  export: 'Export…',
  rename: 'Rename',
  delete: 'Delete',
  deleteTitle: (name: string) => `Delete ${name}?`,
  deleteNote: 'It moves to Deleted, at the foot of the list, and one click there brings it back.',
  fileName: 'File name',
  nameHint: 'End it in .js for JavaScript, or .ts for TypeScript.',
  willBeCalled: (name: string) => `The file will be called ${name}`,

  reloaded: (name: string) => `${name} changed in another program, and is shown as it is now.`,
  conflict: (theirs: string, mine: string) =>
    `${theirs} changed in another program while you typed. Both versions are kept: that one in ${theirs}, and yours here, in ${mine}.`,
  fileMissing: 'This file was renamed or deleted in another program. Here is its last text.',
  saveAgain: 'Save it again',
  saveError: {
    unwritable: (name: string) =>
      `Not saved: ${name} cannot be written. Is it read-only, or the disk full? Your text is kept here, and Parlour keeps trying.`,
    'too-large': (name: string) => `Not saved: ${name} is over ${sourceMb} MB. Shorten it, or undo.`,
  },
  closeAgain: 'This bot is not saved. Export it, or close the window again to lose the changes.',
  closeAgainSeveral: (bots: { name: string; game: string }[]) =>
    `These bots are not saved: ${bots.map(({ name, game }) => `${name} (${game})`).join(', ')}. Export them, or close the window again to lose the changes.`,

  problems: 'Problems',
  loads: 'It loads',
  checking: 'Checking…',
  exitHint: (keys: string) => `${keys} to leave the editor`,
  /** CodeMirror's own words are English, and are the keys of their translations. */
  editorPhrases: {} as Record<string, string>,

  quickMatch: 'Try it',
  opponent: 'Opponent',
  playAgainst: (level: string) => `Play it against ${level}`,
  quickMatchNote: (games: number) => `${counted(games, 'game', 'games')}.`,
  otherContest: 'Another contest is under way.',
  editedSince: 'The code has changed since this match.',
  details: (faulted: boolean): string => (faulted ? 'Faults, log and replays' : 'Times, log and replays'),
}
