import { counted } from '../format'

const games = (count: number): string => counted(count, 'game', 'games')

export const statsHistory = {
  count: (count: number, filtered: boolean) => (filtered ? `${games(count)} found` : games(count)),
  totalsOnly: (count: number) =>
    `Your totals also count ${games(count)} that the history lacks: dropped by an earlier Parlour, or lost to a damaged file.`,
  export: { xlsx: 'Export for Excel', csv: 'Export as CSV' },
  exportNote: 'Saves all the games that the filters let through',

  filters: 'Filters',
  game: 'Game',
  result: 'Result',
  anyGame: 'All games',
  anyOpponent: 'All opponents',
  anyResult: 'Any result',
  dates: { from: 'From', to: 'To' },
  starred: 'Starred',
  clear: 'Clear',
  noMatch: 'No game fits',
  noMatchNotes: {
    dates: 'The first date is later than the second.',
    starred: 'No starred game fits. Click a game’s star, and it is easy to find again.',
    other: 'Try another opponent, another result or wider dates.',
  },
  showAll: 'Show all games',

  /** In their order on screen. */
  columns: {
    star: 'Star',
    when: 'When',
    game: 'Game',
    opponent: 'Opponent',
    result: 'Result',
    points: 'Points',
    accuracy: 'Accuracy',
    luck: 'Luck',
    open: 'Open',
  },
  loading: 'Loading…',
  coached: 'coached',
  endings: { you: 'you resigned', they: 'they resigned', fault: 'bot’s fault' },
  star: 'Add a star',
  unstar: 'Remove the star',
  starAdded: 'Starred.',
  starRemoved: 'Star removed.',
  openGame: (action: string, opponent: string, when: string) => `${action}: ${opponent}, ${when}`,
  note: 'Your points come first; a duel’s are penalties. Luck is counted in wins.',
  keys: { open: 'opens', star: 'stars' },
}
