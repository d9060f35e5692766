import type { BotReport } from '../arena/types'
import type { GameEvent, GameId, Move, View } from '../games'
import type { HeadStart, Result, Series, Transcript } from './results'
import type { Concession, Occupant } from './schemas'
import { SEATS, type Pair, type Seat } from './seats'
import type { Tally } from './tally'

/** All that the screen may know of a table. */
export interface TableView<G extends GameId = GameId> {
  /** Names this position. A request carries it, so that a repeated or late one is refused. */
  stamp: string
  game: G
  seats: Pair<Occupant>
  /** Whether its games are the rounds of a match, or each stands alone. */
  inMatch: boolean
  length: number | null
  series: Series
  headStart: HeadStart | null
  /** For two people: every game that they have played, counted for seat 0. */
  lifetime: Tally | null
  view: View<G>
  /** Null once the game is over. */
  turn: Seat | null
  legalMoves: readonly Move<G>[]
  /** Set while the game goes on, though no move can change its result. */
  settled: { winner: Seat | null } | null
  ending: Ending<G> | null
  /** Set when the match is over. */
  verdict: { winner: Seat | null } | null
  /** Whether it holds an unfinished game or match that has really begun. */
  underWay: boolean
  /** What leaving now does: nothing, records an open-ended match at its score, or takes a resignation. */
  leaving: 'free' | 'endsMatch' | 'loses'
  /** Whether it holds an open-ended match that can end now, at its score. */
  canEnd: boolean
  /** Whether it waits for a user's bot whose file has gone. */
  botGone: boolean
  guided: boolean
}

export interface Ending<G extends GameId = GameId> extends Result {
  conceded: Concession | null
  /** It holds every secret, so it comes only with the end. */
  transcript: Transcript<G>
}

/** One move, as it is shown: first the events, then the view. */
export interface Frame<G extends GameId = GameId> {
  events: GameEvent<G>[]
  view: View<G>
}

export interface TableUpdate<G extends GameId = GameId> {
  events: GameEvent<G>[]
  table: TableView<G>
}

export type ScriptLog = Pick<BotReport, 'log' | 'faults'>

export function scriptSeat(seats: Pair<Occupant>): Seat | undefined {
  return SEATS.find((seat) => seats[seat].kind === 'script')
}

export function people(seats: Pair<Occupant>): Seat[] {
  return SEATS.filter((seat) => seats[seat].kind === 'person')
}
