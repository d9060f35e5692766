import type { GameId } from '../games'
import type { FileFailure } from '../platform/files'
import type { PlayerSummary } from '../players/types'

export const MAX_EXPORT_MB = 16
export const MAX_EXPORT_BOTS = 10_000

/** Why a file cannot be imported. */
export type ImportProblem =
  | { reason: FileFailure | 'not-json' | 'foreign' | 'newer' | 'ids' }
  /** `where` is the path to the value, such as `data.players[0].name`. */
  | { reason: 'value'; where: string }
  /** Players are numbered from 1, in the file's order. */
  | { reason: 'wallet'; number: number }

export interface ExportReport {
  /** The bots that could not be read, or that there was no room for. */
  leftOut: string[]
  /** The games in progress that it holds, as it does only when they cannot be saved. */
  unfinished: number
}

export interface PlayerCounts extends PlayerSummary {
  games: Record<GameId, number>
  spins: number
}

/** What an import would do. */
export interface ImportPreview {
  /** Passed back to `data:import`, so that what is imported is what was shown. */
  ticket: string
  fileName: string
  incoming: PlayerCounts[]
  replaced: PlayerCounts[]
  /** The names of the incoming players whose totals do not add up. */
  miscounted: string[]
  records: number
  /** The games of the file's history that are left out. */
  brokenRecords: number
  settings: boolean
  /** Null if the Lab's machine stays as it is. */
  lab: 'replaces-default' | 'replaces-edits' | null
  /** How many bots would be added. */
  bots: number
  /** The games in progress on this computer are kept or dropped, and the file's are restored. */
  unfinished: { kept: number; dropped: number; restored: number }
}

/** Counts the bots' files, which are what takes an import long. */
export interface ImportProgress {
  done: number
  total: number
}
