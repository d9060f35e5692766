import type { ContestKind, RejectedEntry } from '../../../shared/arena/contests'
import type { GameId } from '../../../shared/games'
import { roundRobin, type Pairing } from '../engine/tournament'
import type { Entry } from '../entries/entry'
import type { TryOut } from '../match/try-out'

export interface ContestSettings {
  game: GameId
  kind: ContestKind
  /** In each match. Null plays each until it is decided. */
  games: number | null
  fairDeals: boolean
  seed: number
}

/** An entry that loads, with what its try-out showed. A single match has no try-outs. */
export type Entrant = Entry & Partial<Pick<TryOut, 'style' | 'learns'>>

/** All that decides a contest's results. */
export interface ContestPlan extends ContestSettings {
  date: number
  entrants: Entrant[]
  rejected: RejectedEntry[]
}

/** A single match uses the seed as given, so that any match of a tournament can be played again by itself. */
export function pairingsOf({ kind, entrants, seed, fairDeals }: ContestPlan): Pairing[] {
  if (kind === 'match') return [{ contestants: [0, 1], seed, fairDeals }]
  const twins = entrants.map(({ sourceId, style }) =>
    entrants.findIndex((other) => other.sourceId === sourceId || other.style === style),
  )
  return roundRobin(twins, seed, fairDeals)
}
