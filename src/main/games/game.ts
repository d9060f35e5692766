import type { Deal, GameEvent, GameId, Move, Transcript, View } from '../../shared/games'
import type { Pair, Seat, Viewer } from '../../shared/seats'
import type { Random } from './random'

/** The rules of one duel or one round of blackjack. States are immutable and never leave the engine. */
export interface Game<G extends GameId, State = unknown> {
  /** Draws all the chance that the game will need. */
  deal(random: Random): Deal<G>
  start(deal: Deal<G>, first: Seat): State
  /** Null once the game is over. */
  turn(state: State): Seat | null
  legalMoves(state: State): readonly Move<G>[]
  /** The move must be legal. */
  apply(state: State, move: Move<G>): State
  view(state: State, viewer: Viewer): View<G>
  /** What the viewer sees of the move that led from one state to the next. */
  events(before: State, after: State, viewer: Viewer): GameEvent<G>[]
  /** Penalty points or hand totals, at any moment. */
  points(state: State): Pair<number>
  /** Of a game that is over; null for a draw. */
  winner(state: State): Seat | null
}

/** The state that a transcript has reached. */
export function replay<G extends GameId, State>(game: Game<G, State>, transcript: Transcript<G>): State {
  const start = game.start(transcript.deal, transcript.first)
  return transcript.moves.reduce((state, move) => game.apply(state, move), start)
}
