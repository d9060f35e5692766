import type { GameId, MistakeKind, Move, PuzzleChart, Review } from '../../../shared/games'
import type { Mistake, Position, Verdict } from '../../../shared/puzzles/types'
import type { Random } from '../../platform/random'
import type { ReadResource } from './bot'

export interface Puzzle<G extends GameId = GameId> extends Position<G> {
  /** On the scale of a player's rating. */
  difficulty: number
}

export interface PuzzleMove<G extends GameId = GameId> extends Position<G> {
  /** How many of the transcript's moves came before the puzzle. */
  startMoves: number
  /** Whether it comes from the player's own game, and so may have no one right answer. */
  isRetry: boolean
  move: Move<G>
}

export interface PuzzleReply<G extends GameId = GameId> {
  /** All the game's moves. Without a verdict, they stop where the player is to move again. */
  moves: readonly Move<G>[]
  verdict?: Verdict<G>
}

/** What a card game gives the puzzles. It is apart from `CardGame`, so that none of it loads at launch. */
export interface GamePuzzles<G extends GameId> {
  /** A puzzle of about this difficulty. It runs on the main thread, so it must be quick. */
  create(random: Random, difficulty: number, readResource: ReadResource): Puzzle<G>
  reply(move: PuzzleMove<G>, readResource: ReadResource): PuzzleReply<G>
  /** `game` is the whole game that was reviewed. */
  mistakesIn(review: Review<G>, game: Position<G>): (Mistake<G> & { kind: MistakeKind<G> })[]
  chart?(readResource: ReadResource): PuzzleChart<G>
}

/** A position as it was after its first `moves` moves. */
export function rewound<G extends GameId>({ transcript, seat }: Position<G>, moves: number): Position<G> {
  return { transcript: { ...transcript, moves: transcript.moves.slice(0, moves) }, seat }
}
