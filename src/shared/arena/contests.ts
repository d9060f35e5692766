import type { GameId } from '../games'
import type { FileFailure } from '../platform/files'
import type { BotMove } from './bot-files'
import type { BotSummary, CrossTable, Fault, LoadError, StandingsRow } from './types'

export const ENTRY_LIMITS = {
  /** In one folder and those inside it. */
  filesSearched: 20_000,
  /** Entries, whether they load or not. */
  found: 500,
  executableBytes: 200 * 2 ** 20,
} as const

/** `version` is an earlier text of one of the user's bots, and `entry` a file that was added to the line-up. */
export const BOT_KINDS = ['own', 'version', 'entry', 'sample', 'builtIn'] as const

/** Identifies a bot on the Arena screen. */
export interface BotRef {
  kind: (typeof BOT_KINDS)[number]
  id: string
}

/** A file that the user has added to the line-up, by itself or in a folder. */
export interface AddedEntry extends BotRef {
  name: string
  path: string
  /** False for a folder or a file that should have held a bot. It is only listed. */
  isBot: boolean
}

export const CONTEST_KINDS = ['match', 'tournament'] as const
export type ContestKind = (typeof CONTEST_KINDS)[number]

/** What the page asks for. Two bots play a match, and more a round-robin tournament. */
export interface ContestRequest {
  game: GameId
  botRefs: BotRef[]
  /** Null plays each match until its verdict is clear or the two are level. */
  games: number | null
  /** Null asks for a random seed. */
  seed: number | null
  /** The workshop's trial of the first bot. It has fair deals, and is not saved as a contest. */
  trial: boolean
  /** Leaves out the programs that have not been allowed, in place of asking. */
  withoutNewPrograms?: boolean
}

/** Why an entry does not play. */
export type Rejection =
  | { error: LoadError }
  /** `no-bot` is a student's folder or an archive with nothing to play, and `not-allowed` a program without consent. */
  | { failure: FileFailure | 'no-bot' | 'not-allowed' | 'huge-program' }

export type RejectedEntry = Rejection & {
  name: string
  /** As it was given or found. Null for a bot of the app's own folder. */
  path: string | null
  botRef?: BotRef
}

/** The first of a bot's faults with the same cause, line and message. */
export interface DistinctFault extends Fault {
  count: number
  /** The contestant that it was playing. */
  opponent: number
}

export interface ContestantSummary {
  /** Numbered, if two contestants share a name. */
  name: string
  builtIn: string | null
  /** The name of its file. Null for a built-in bot. */
  fileName: string | null
  /** Where the workshop can open it, if anywhere. */
  botRef: BotRef | null
  /** The hash of the file that played. Null for a built-in bot. */
  version: string | null
  faults: DistinctFault[]
}

/** A contest in the list of saved ones. */
export interface ContestHeading {
  id: string
  /** When it began, in milliseconds since 1970. */
  date: number
  game: GameId
  kind: ContestKind
  bots: Pick<BotSummary, 'name' | 'builtIn'>[]
  /** How many of its matches have been played to their end, and how many it has. */
  finishedMatches: number
  totalMatches: number
  /** Whether the app or a command is playing it now. */
  isRunning: boolean
}

/** A contest without its matches' logs and games, which are large and are asked for one match at a time. */
export interface ContestSummary extends ContestHeading {
  names: string[]
  seed: number
  /** The number of games planned for each match. Null if each stops once it is decided. */
  games: number | null
  /** How many games were played in all. */
  totalGames: number
  fairDeals: boolean
  /** Two bots are level if their edge is shown to be smaller than this. */
  levelMargin: number
  /** False for a trial, and if the disk refused it. */
  saved: boolean
  contestants: ContestantSummary[]
  rejected: RejectedEntry[]
  /** Groups of contestants that have the same source. */
  identical: number[][]
  standings: StandingsRow[]
  crossTable: CrossTable
}

/** A program that the user has yet to allow. */
export interface ProgramToAllow {
  name: string
  path: string
  hash: string
}

export type ContestResult =
  | { state: 'played'; summary: ContestSummary }
  /** Fewer than two entries load. */
  | { state: 'rejected'; rejected: RejectedEntry[] }
  | { state: 'needs-consent'; programs: ProgramToAllow[] }

export function isFinished({ finishedMatches, totalMatches }: ContestHeading): boolean {
  return finishedMatches === totalMatches
}

/** Returns the same object unless it refers to the bot that moved. */
export function withMovedId<T extends BotRef>(botRef: T, { from, to }: BotMove): T {
  return botRef.kind === 'own' && botRef.id === from ? { ...botRef, id: to } : botRef
}

export function sameBot(a: BotRef, b: BotRef): boolean {
  return a.kind === b.kind && a.id === b.id
}
