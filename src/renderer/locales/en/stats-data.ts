import { MAX_EXPORT_MB } from '../../../shared/transfer/types'
import { counted, number, percent } from '../format'

const games = (count: number): string => counted(count, 'game', 'games')
const step = (name: string) => (done: number, total: number) => `${name}: ${number(done)} of ${number(total)}`

export const statsData = {
  title: 'Export, import and reset',
  export: 'Export…',
  exportNote: 'Every player with all their games, the settings, the Lab’s machine and your bots in one file.',
  withoutUnfinished: 'Unfinished games stay here.',
  withUnfinished: 'Parlour can’t save right now, so unfinished games go in too.',
  rescued: (path: string, count: number) =>
    `Saved to ${path}, with ${counted(count, 'unfinished game', 'unfinished games')}. Import it to play on.`,
  import: 'Import…',
  importNote:
    'Add the games of an export or a backup to those here, or replace them. You see what it holds first.',
  reset: 'Reset…',
  resetNote: (name: string) => `Start afresh as ${name}, in one game or in all.`,
  backup:
    'A backup is kept first, in “backups” in the data folder. Importing it brings the players back as they were.',
  leftOut: 'Some bots were left out',
  leftOutNote: 'These cannot be read, or would make the file too large. Copy them by hand:',
  importTitle: (file: string) => `Import ${file}?`,
  mode: 'How to import',
  modes: {
    add: {
      name: 'Add',
      note: 'Keeps everything here, and adds the games that are new. None is counted twice.',
      action: 'Add the games',
    },
    replace: {
      name: 'Replace',
      note: 'The file’s players and their games take the place of all those here.',
      action: 'Replace and import',
    },
  },
  newGames: 'New in the file',
  joins: (name: string) => `who is ${name} here`,
  destinations: {
    new: 'comes in as a new player',
    'no-room': 'is left out: there is no room for another player',
  },
  allHere: 'All the file’s games are here already.',
  historyOnly: (name: string, count: number) =>
    `${name}: the totals here may count ${games(count)} already, so only the history gains those.`,
  totalsOnly: (name: string, count: number) =>
    `${name}: the file has only totals for ${games(count)}. They cannot be told from games here, so are left out.`,
  spinsLeft: (name: string) => `${name}: the wallet here stays as it is, so the file’s spins are left out.`,
  finishedThere: (count: number) =>
    `${counted(count, 'unfinished game', 'unfinished games')} will leave the table: the file has the ending.`,
  restStays: 'Your settings and the Lab stay as they are.',
  incoming: 'The file holds',
  replaced: 'It will replace',
  spins: 'Spins',
  historyHolds: (count: number) => `The history will hold ${games(count)}.`,
  brokenGames: (count: number) =>
    `${counted(count, 'damaged or repeated game', 'damaged or repeated games')} will be left out.`,
  miscounted: (name: string) => `The totals of ${name} don’t quite add up. They come in as they are.`,
  settings: 'The settings will be replaced too.',
  lab: {
    'replaces-default': 'The Lab will get the file’s machine.',
    'replaces-edits':
      'The file’s machine will replace yours in the Lab. A copy of yours is kept in “backups”.',
  },
  restored: (count: number) =>
    `${counted(count, 'unfinished game', 'unfinished games')} will come back from the file.`,
  bots: (count: number) => `${counted(count, 'bot', 'bots')} will be added. No bot of yours is overwritten.`,
  kept: (count: number) => `${counted(count, 'unfinished game', 'unfinished games')} will be kept.`,
  dropped: (count: number) =>
    `${counted(count, 'unfinished game', 'unfinished games')} here will be removed.`,
  running: { export: 'Exporting…', inspect: 'Reading the file…', import: 'Importing…' },
  preparing: 'Getting ready.',
  steps: {
    reading: (done: number, total: number) => `Read so far: ${percent(done / total)}`,
    comparing: step('Games compared'),
    bots: step('Bots'),
    reviews: step('Games reviewed'),
    games: step('Games'),
  },
  cancelling: 'Stopping…',
  cancelled: 'Cancelled. Your players and their games are as they were.',
  imported: 'Imported.',
  added: (count: number) => (count > 0 ? `Imported. Added ${games(count)}.` : 'Imported. No game was new.'),
  refused: 'This file cannot be imported',
  unchanged: 'Nothing was changed.',
  problems: {
    'too-large': `Apart from its finished games it holds over ${MAX_EXPORT_MB} MB, which no export does.`,
    'not-json': 'It is not JSON, or it has been cut short or damaged.',
    foreign: 'It is neither an export nor a backup of Parlour’s players.',
    newer: 'It comes from a newer Parlour. Update this one to import it.',
    ids: 'It contradicts itself: a player appears twice, or is named but missing, or an unfinished game breaks the rules.',
  },
  value: (where: string) => `A value is missing or not allowed, at ${where}.`,
  wallet: (n: number) => `The balance of player ${n} is not their start plus refills and wins, minus stakes.`,
  resetTitle: (name: string) => `Reset statistics: ${name}`,
  resetAction: 'Reset',
  resetKeeps: 'Unfinished games and the other players stay as they are.',
  wasReset: 'The statistics were reset.',

  resetSlotsNote: 'The figures, and the wallet, which goes back to its start',
}
