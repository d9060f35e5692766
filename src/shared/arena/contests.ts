import type { GameId } from '../games'
import type { FileFailure } from '../platform/files'
import type { BotMove } from './bot-files'
import type { Fault, LoadError, TournamentReport } from './types'

/** Identifies a bot on the Arena screen: a user's file, a shipped sample, or a built-in level. */
export interface BotRef {
  kind: 'own' | 'sample' | 'builtIn'
  id: string
}

export const CONTEST_KINDS = ['match', 'tournament'] as const
export type ContestKind = (typeof CONTEST_KINDS)[number]

export interface ContestPlan {
  game: GameId
  botRefs: BotRef[]
  games: number
  /** Null asks for a random seed. */
  seed: number | null
}

export interface ContestantSummary extends BotRef {
  /** Numbered, if two contestants share a name. */
  name: string
  /** The version of a user's file that played. */
  version: string | null
  /** Its first fault of each cause at each line, with the match that it was in. */
  faults: (Fault & { match: number })[]
}

/** What the page holds of a contest. Logs and kept games are large, so it asks for one match at a time. */
export interface ContestSummary extends Pick<TournamentReport, 'game' | 'seed' | 'standings' | 'crossTable'> {
  kind: ContestKind
  /** The number of games planned for each match. */
  games: number
  contestants: ContestantSummary[]
}

/** Why a bot cannot play: it does not load, or its file cannot be read. */
export type StartProblem = { botRef: BotRef } & ({ error: LoadError } | { failure: FileFailure })

export type ContestResult =
  { ok: true; summary: ContestSummary } | { ok: false; startProblems: StartProblem[] }

/** Returns the same object unless it refers to the bot that moved. */
export function withMovedId<T extends BotRef>(botRef: T, { from, to }: BotMove): T {
  return botRef.kind === 'own' && botRef.id === from ? { ...botRef, id: to } : botRef
}

export function sameBot(a: BotRef, b: BotRef): boolean {
  return a.kind === b.kind && a.id === b.id
}
