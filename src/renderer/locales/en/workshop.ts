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
  copy: 'Duplicate',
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
  details: (faulted: boolean): string =>
    faulted ? 'Why? Faults, log and replays' : 'Why? Habits, log and replays',

  versions: {
    title: 'Versions',
    none: 'Each text that you try is kept here, with its score.',
    edgeOver: (level: string) => `Edge over ${level}: wins minus losses, per game`,
    notSaved: 'Not saved yet. Is the disk full or read-only?',
    notTried: (level: string) => `Not tried against ${level}`,
    forfeited: 'Too many faults',
    changes: {
      better: (earlier: string) => `Better than ${earlier}`,
      worse: (earlier: string) => `Worse than ${earlier}`,
      unclear: (earlier: string) => `Much like ${earlier}`,
    },
    changeNotes: {
      better: 'By more than luck would explain.',
      worse: 'By more than luck would explain.',
      unclear: 'Luck could explain the difference.',
    },
    headToHead: {
      good: (other: string) => `Beat ${other}`,
      bad: (other: string) => `Lost to ${other}`,
      even: (other: string) => `Close to ${other}`,
    },
    inEditor: 'In the editor',
    read: (version: string) => `Read ${version}`,
    playAgainst: (version: string) => `Play against ${version}`,
    doesNotLoad: (version: string, reason: string) => `${version} cannot play. ${reason}`,
    heading: (number: number) => `Version ${number}`,
    codeOf: (version: string) => `Text of ${version}`,
    trial: 'How it did',
    tooClose: (version: string, opponent: string) => `${version} and ${opponent} are too close to call`,
    forfeitedTo: (version: string, opponent: string) => `${version} made too many faults against ${opponent}`,
    bringBack: 'Bring it back',
    broughtBack: (version: string) =>
      `${version} is back in the editor. The text that it replaced is in Versions.`,
  },
}
