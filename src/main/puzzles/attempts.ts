import type { GameId, Move } from '../../shared/games'
import type { Attempt } from '../../shared/puzzles/progress-schema'
import type { Position, PuzzleKind, PuzzleView } from '../../shared/puzzles/types'
import type { Frame } from '../../shared/table/types'
import { newId } from '../platform/ids'
import { rewound } from '../table/engine/game-puzzles'
import { replay } from '../table/engine/rules'
import { isLegal, rulesOf } from '../table/engine/transcripts'

type Terms = Pick<Attempt, 'firstTry' | 'difficulty' | 'date' | 'earlierMove'>

export function newAttempt({ transcript, seat }: Position, terms: Terms): Attempt {
  return { id: newId(), transcript, seat, startMoves: transcript.moves.length, ...terms }
}

/** None unless the transcript keeps the rules and stops at this seat's turn. */
export function legalMovesAt(game: GameId, { transcript, seat }: Position): readonly Move<GameId>[] {
  if (!isLegal(game, transcript)) return []
  const rules = rulesOf(game)
  const state = replay(rules, transcript)
  return rules.turn(state) === seat ? rules.legalMoves(state) : []
}

/** An attempt from an edited or imported file may not be. */
export function isPlayable(game: GameId, attempt: Attempt): boolean {
  return (
    legalMovesAt(game, rewound(attempt, attempt.startMoves)).length > 0 &&
    (attempt.verdict ? isLegal(game, attempt.transcript) : legalMovesAt(game, attempt).length > 0)
  )
}

export function isBegun({ transcript, startMoves }: Attempt): boolean {
  return transcript.moves.length > startMoves
}

export function stampOf({ id, transcript }: Attempt): string {
  return `${id}:${transcript.moves.length}`
}

export function viewOf(game: GameId, kind: PuzzleKind, attempt: Attempt): PuzzleView {
  const { seat, transcript, firstTry, difficulty, date, earlierMove, verdict, ratingChange } = attempt
  const rules = rulesOf(game)
  const view = rules.view(replay(rules, transcript), seat)
  const terms = { kind, seat, firstTry, difficulty, date, earlierMove }
  return { ...terms, stamp: stampOf(attempt), view, begun: isBegun(attempt), verdict, ratingChange }
}

/** What the player sees of each move after the first `shownMoves`. */
export function framesAfter(game: GameId, position: Position, shownMoves: number): Frame[] {
  const rules = rulesOf(game)
  let state = replay(rules, rewound(position, shownMoves).transcript)
  return position.transcript.moves.slice(shownMoves).map((move) => {
    const before = state
    state = rules.apply(before, move)
    return { events: rules.events(before, state, position.seat), view: rules.view(state, position.seat) }
  })
}
