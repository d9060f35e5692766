// The main process reads this file too, so it imports nothing that needs the page.
import type { SystemMessages } from '../../../shared/languages'

export const system: SystemMessages = {
  languageName: 'English',
  firstPlayer: 'Player',
  screens: {
    duel: 'Duel',
    blackjack: 'Blackjack',
    puzzles: 'Puzzles',
    slots: 'Slots',
    arena: 'Arena',
    lab: 'Lab',
    stats: 'Stats',
    settings: 'Settings',
  },
  menu: {
    game: 'Game',
    quit: 'Quit Parlour',
    close: 'Close window',
    services: 'Services',
    hide: 'Hide Parlour',
    hideOthers: 'Hide others',
    unhide: 'Show all',
    edit: 'Edit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    window: 'Window',
    minimize: 'Minimise',
    fullScreen: 'Full screen',
    help: 'Help',
    keys: 'Keys',
    about: 'About Parlour',
  },
  questions: {
    unsaved: {
      message: 'Your latest play is not saved',
      detail:
        'Parlour cannot save it in its data folder, so quitting now loses it. Stay to free the disk or the file, or to export to another disk from Settings. The export includes your games in progress and the Lab’s machine.',
      buttons: ['Stay', 'Quit without saving'],
    },
    crashing: {
      message: 'The window keeps crashing',
      detail: 'This does no harm to your games. Closing other programs or restarting the computer may help.',
      buttons: ['Try again', 'Quit'],
    },
  },
}
