import type { GameId } from '../games'
import type { FileFailure } from '../platform/files'
import type { PlayerSummary } from '../players/types'

/** Of all that an export holds but its finished games, which have no limit. */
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

export const IMPORT_MODES = ['add', 'replace'] as const
export type ImportMode = (typeof IMPORT_MODES)[number]

/** What adding would do with one of the file's players. */
export interface Addition {
  player: PlayerSummary
  /** Who gets their games: the same player here, or else the one of that name. Otherwise they are added, if there is room. */
  goesTo: PlayerSummary | 'new' | 'no-room'
  /** The games that are not here yet. */
  games: Record<GameId, number>
  /** Of those, how many the totals here may count already, so that only the history gains them. */
  historyOnly: number
  /** The games that the file has only as totals, and that cannot be told from those here, so are not added. */
  totalsOnly: number
  /** Whether they have spins in the file that are not added, since a wallet that has been played here stays as it is. */
  spinsLeft: boolean
}

/** What an import would do. `additions` and `finishedThere` are only for adding, and the last four but `bots` only for replacing. */
export interface ImportPreview {
  /** Passed back to `data:import`, so that what is imported is what was shown. */
  ticket: string
  fileName: string
  additions: Addition[]
  /** The games in progress here that were finished on the file's computer, and that adding takes off their tables. */
  finishedThere: number
  incoming: PlayerCounts[]
  replaced: PlayerCounts[]
  /** The names of the incoming players whose totals do not add up. */
  miscounted: string[]
  /** The games in the file's history. */
  games: number
  /** Those that are left out: they break the rules or come twice, or the file is a backup whose archive lacks them. */
  brokenGames: number
  settings: boolean
  /** Null if the Lab's machine stays as it is. */
  lab: 'replaces-default' | 'replaces-edits' | null
  /** How many bots would be added. */
  bots: number
  /** The games in progress on this computer are kept or dropped, and the file's are restored. */
  unfinished: { kept: number; dropped: number; restored: number }
}

/** Of an export or an import. `reading` counts bytes, and the others count what they name. */
export interface TransferProgress {
  step: 'reading' | 'comparing' | 'bots' | 'reviews' | 'games'
  done: number
  total: number
}
