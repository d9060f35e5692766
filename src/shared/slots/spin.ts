import type { Face, Line, LineSymbol, Prize } from './faces'

/** A cell as it is stored: a coin is its value, and anything else its face. */
export type RecordedCell = Exclude<Face, 'BONUS'> | number

/** All that is needed to replay a spin without a generator or a machine. Grids are in reading order. */
export interface SpinRecord {
  bet: number
  /** The lines and Hold & Win together. */
  win: number
  grid: RecordedCell[]
  /** The winning lines, each by its index in `LINES`. */
  lines: { line: number; symbol: LineSymbol; win: number }[]
  chest: boolean
  /** The extra bonus, or the chest's top-up. */
  placed: { cell: number; bonus: 'RA' | number }[]
  /** Each with its frozen Ra. Empty unless Hold & Win started. */
  respins: { grid: RecordedCell[]; left: number }[]
  /** What the prizes that appear were worth. */
  prizes: Partial<Record<Prize, number>>
}

export interface Cell {
  face: Face
  /** Of a coin or a prize, and otherwise 0. */
  value: number
}

export interface LineWin {
  /** The index in `LINES`. */
  line: number
  cells: Line
  symbol: LineSymbol
  win: number
}

export interface Placement {
  cell: number
  bonus: Cell
  covered: Cell
}

/** A coin or a prize that every Ra collects. */
export interface Collectible extends Cell {
  cell: number
  /** A prize that lies under a placed bonus. */
  covered: boolean
}

/** The grid that starts Hold & Win, or a respin, and the collecting that follows. */
export interface HoldAndWinStep {
  grid: Cell[]
  collectibles: Collectible[]
  /** What each Ra collects: the sum of the collectibles. */
  collected: number
  /** From the top down, with what each holds after collecting. */
  ras: { cell: number; isNew: boolean; held: number }[]
  respinsLeft: number
  /** What all the Ra hold. */
  total: number
}

/** How Hold & Win started: by the bonuses that landed, by the extra bonus, or by the chest. */
export const TRIGGERS = ['landed', 'extra', 'chest'] as const
export type Trigger = (typeof TRIGGERS)[number]

export interface HoldAndWin {
  trigger: Trigger
  /** The starting grid, then each respin. */
  steps: HoldAndWinStep[]
  /** One entry for each prize that landed, however many Ra collected it. */
  prizes: Prize[]
  win: number
}

/** A spin, in the order in which a screen shows it. */
export interface SpinDetails {
  bet: number
  /** As it landed. */
  grid: Cell[]
  /** The first two reels show a Ra and one coin, so a coin on the last would start Hold & Win. */
  featureAtStake: boolean
  lines: LineWin[]
  lineWin: number
  /** Whether the chest opened. If it did not, a placement is the extra bonus. */
  chest: boolean
  placements: Placement[]
  holdAndWin: HoldAndWin | null
  /** What stays on the reels afterwards. */
  finalGrid: Cell[]
  win: number
}
