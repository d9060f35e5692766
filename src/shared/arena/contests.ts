import type { GameId } from '../games'
import type { FileFailure } from '../platform/files'
import type { BotMove } from './bot-files'
import type { Fault, LoadError, TournamentReport } from './types'

/** A bot as the Arena screen names it: a user's file, a shipped sample, or a built-in level. */
export interface Entrant {
  kind: 'own' | 'sample' | 'builtIn'
  id: string
}

export const CONTEST_KINDS = ['match', 'tournament'] as const
export type ContestKind = (typeof CONTEST_KINDS)[number]

export interface ContestOrder {
  game: GameId
  entrants: Entrant[]
  games: number
  /** Null draws a fresh one. */
  seed: number | null
}

export interface Entry extends Entrant {
  /** Numbered, if two entrants share a name. */
  name: string
  /** The version of a user's file that played. */
  version: string | null
  /** Its first fault of each cause at each line, with the match that it was in. */
  faults: (Fault & { match: number })[]
}

/** What the page holds of a contest. Logs and kept games are large, so it asks for one match at a time. */
export interface ContestSummary extends Pick<TournamentReport, 'game' | 'seed' | 'standings' | 'crossTable'> {
  kind: ContestKind
  /** In each match, as ordered. */
  games: number
  entries: Entry[]
}

/** Why an entrant cannot play. */
export type Obstacle = { entrant: Entrant } & ({ error: LoadError } | { failure: FileFailure })

export type ContestResult = { ok: true; summary: ContestSummary } | { ok: false; obstacles: Obstacle[] }

/** The very same object, unless it is the bot that moved. */
export function afterMove<T extends Entrant>(entrant: T, { from, to }: BotMove): T {
  return entrant.kind === 'own' && entrant.id === from ? { ...entrant, id: to } : entrant
}

export function sameEntrant(a: Entrant, b: Entrant): boolean {
  return a.kind === b.kind && a.id === b.id
}
