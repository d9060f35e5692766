import type { FileFailure } from './files'
import type { PlayerSummary } from './players'

export const MAX_ARCHIVE_MB = 16

/** Why a file cannot be imported. */
export type ArchiveProblem =
  | { reason: FileFailure | 'not-json' | 'foreign' | 'newer' | 'ids' }
  /** `where` is the path to the value, such as `data.players[0].name`. */
  | { reason: 'value'; where: string }
  /** Players and games are numbered from 1, in the file's order. */
  | { reason: 'wallet' | 'totals' | 'game'; number: number }

export interface PlayerHoldings extends PlayerSummary {
  duels: number
  rounds: number
  spins: number
}

/** What an import would do. */
export interface ImportPreview {
  /** Quoted to go ahead, so that what is imported is what was shown. */
  ticket: string
  fileName: string
  incoming: PlayerHoldings[]
  replaced: PlayerHoldings[]
  records: number
  settings: boolean
  /** Those that are not here yet. */
  bots: number
  /** Of the games in progress on this computer. */
  unfinished: { kept: number; dropped: number }
}
