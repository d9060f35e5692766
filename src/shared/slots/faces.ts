/** The faces that pay three in a row, from the least to the most on the default machine. */
export const SYMBOLS = [
  'RED_STONE',
  'GREEN_STONE',
  'PURPLE_STONE',
  'ORANGE_STONE',
  'JUG',
  'EYE',
  'PYRAMID',
  'WINGS',
  'WILD',
] as const
export type LineSymbol = (typeof SYMBOLS)[number]

export const PRIZES = ['MINI', 'MINOR', 'MAJOR', 'GRAND'] as const
export type Prize = (typeof PRIZES)[number]

/** All that a cell can show. `BONUS` is a coin. */
export const FACES = [...SYMBOLS, ...PRIZES, 'BONUS', 'RA'] as const
export type Face = (typeof FACES)[number]

export const COLUMNS = ['outer', 'middle'] as const
export type Column = (typeof COLUMNS)[number]

/** Each kind of column has one kind of bonus, and never shows the other. */
export const BONUS_OF = { outer: 'BONUS', middle: 'RA' } as const satisfies Record<Column, Face>

/** Cells are numbered in reading order: 0, 1 and 2 are the top row. */
export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const

/** The cells of the three rows, the three columns and the two diagonals. */
export const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [6, 4, 2],
] as const
export type Line = (typeof LINES)[number]

/** The respins that Hold & Win starts with, and that a new Ra restores. */
export const RESPINS = 3

export function columnOf(cell: number): Column {
  return cell % 3 === 1 ? 'middle' : 'outer'
}

export function isBonus(face: Face): face is 'BONUS' | 'RA' {
  return face === 'BONUS' || face === 'RA'
}

export function isPrize(face: unknown): face is Prize {
  return PRIZES.includes(face as Prize)
}
