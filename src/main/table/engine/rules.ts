import type { Deal, GameEvent, GameId, Move, View } from '../../../shared/games'
import type { HeadStart, Transcript } from '../../../shared/table/results'
import type { Pair, Seat, Viewer } from '../../../shared/table/seats'
import type { Random } from '../../platform/random'

/** The rules of one game, such as a duel or a round of blackjack. States are immutable and never leave the engine. */
export interface Rules<G extends GameId, State = unknown> {
  /** Draws all the chance that the game will need. */
  deal(random: Random, headStart?: HeadStart | null): Deal<G>
  /** Only a game that has this takes a head start. */
  headStartOf?(deal: Deal<G>): HeadStart | null
  start(deal: Deal<G>, first: Seat): State
  /** Null once the game is over. */
  turn(state: State): Seat | null
  legalMoves(state: State): readonly Move<G>[]
  /** The move must be legal. */
  apply(state: State, move: Move<G>): State
  view(state: State, viewer: Viewer): View<G>
  /** What the viewer sees of the move that led from one state to the next. */
  events(before: State, after: State, viewer: Viewer): GameEvent<G>[]
  /** The game's own points, at any moment. */
  points(state: State): Pair<number>
  /** Of a game that is over; null for a draw. */
  winner(state: State): Seat | null
  /** The result of a game that is not over, if no moves can change it. It must not depend on a secret. */
  settledResult?(state: State): { winner: Seat | null } | null
}

/** The state that a transcript has reached. */
export function replay<G extends GameId, State>(rules: Rules<G, State>, transcript: Transcript<G>): State {
  const start = rules.start(transcript.deal, transcript.first)
  return transcript.moves.reduce((state, move) => rules.apply(state, move), start)
}
