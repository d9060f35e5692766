import type { GameId, Move } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { Attempt, Progress } from '../../shared/puzzles/progress-schema'
import type { Position, PuzzleKind, PuzzleState, PuzzleUpdate } from '../../shared/puzzles/types'
import { freshSeed, Random } from '../platform/random'
import { today } from '../platform/today'
import { activePlayer } from '../players/players'
import type { ProfileFile } from '../players/profile'
import { puzzlesOf } from '../puzzle-games'
import { readResource } from '../resources'
import { dailyPuzzle } from '../table/engine/daily-puzzle'
import { rewound } from '../table/engine/game-puzzles'
import type { TableThread } from '../table/tasks'
import { framesAfter, isBegun, isPlayable, legalMovesAt, newAttempt, stampOf, viewOf } from './attempts'
import { progressOf, standingOf, withAttempt, withMove } from './progress'
import { dayOf } from './streak'

interface PuzzleId {
  game: GameId
  kind: PuzzleKind
}

interface At extends PuzzleId {
  stamp: string
}

/** The active player's puzzles. Every change is saved before the page is told of it. */
export class Puzzles {
  constructor(
    private readonly profile: ProfileFile,
    private readonly thread: TableThread,
  ) {}

  open(id: PuzzleId): PuzzleState {
    const progress = this.progress(id.game)
    const attempt = progress.attempts[id.kind]
    const stays = attempt && isPlayable(id.game, attempt) && !isOutOfDate(attempt)
    return stays ? stateOf(id, progress) : this.set(id, this.nextAttempt(id))
  }

  async move({ move, ...at }: At & { move: Move<GameId> }): Promise<PuzzleUpdate> {
    const { game, kind } = at
    const before = this.attemptAt(at)
    if (before.verdict || !legalMovesAt(game, before).includes(move)) throw new Refusal('illegal')
    const { transcript, seat, startMoves } = before
    const request = { game, transcript, seat, startMoves, move, isRetry: kind === 'retry' }
    const { moves, verdict } = await this.thread.call('puzzleReply', request)
    // Another move, another player or an import may have come in the meantime.
    const attempt = { ...this.attemptAt(at), transcript: { ...transcript, moves }, verdict }
    const state = this.save(at, withMove(this.progress(game), game, kind, attempt))
    return { ...state, frames: framesAfter(game, attempt, transcript.moves.length) }
  }

  next(at: At): PuzzleState {
    const { firstTry, verdict } = this.attemptAt(at)
    if (firstTry && !verdict && at.kind !== 'retry') throw new Refusal('unfinished')
    return this.set(at, this.nextAttempt(at))
  }

  restart(at: At): PuzzleState {
    const attempt = this.attemptAt(at)
    if (!attempt.verdict) throw new Refusal('unfinished')
    const { startMoves, difficulty, date, earlierMove } = attempt
    const terms = { firstTry: false, difficulty, date, earlierMove }
    return this.set(at, newAttempt(rewound(attempt, startMoves), terms))
  }

  retry({ game, move, ...position }: Position & { game: GameId; move: Move<GameId> }): PuzzleState {
    if (!legalMovesAt(game, position).includes(move)) throw new Refusal('illegal')
    return this.set({ game, kind: 'retry' }, newAttempt(position, { firstTry: true, earlierMove: move }))
  }

  private progress(game: GameId): Progress {
    return progressOf(activePlayer(this.profile.data), game)
  }

  private attemptAt({ game, kind, stamp }: At): Attempt {
    const attempt = this.progress(game).attempts[kind]
    if (!attempt || stampOf(attempt) !== stamp) throw new Refusal('stale')
    return attempt
  }

  private nextAttempt({ game, kind }: PuzzleId): Attempt | undefined {
    if (kind === 'retry') return undefined
    const { rating, days } = this.progress(game)
    if (kind === 'rated') {
      const puzzle = puzzlesOf(game).create(new Random(freshSeed()), rating, readResource)
      return newAttempt(puzzle, { firstTry: true, difficulty: puzzle.difficulty })
    }
    const date = today()
    const puzzle = dailyPuzzle(puzzlesOf(game), date, readResource)
    return newAttempt(puzzle, { firstTry: !dayOf(days, date), difficulty: puzzle.difficulty, date })
  }

  private set(id: PuzzleId, attempt: Attempt | undefined): PuzzleState {
    return this.save(id, withAttempt(this.progress(id.game), id.kind, attempt))
  }

  private save(id: PuzzleId, progress: Progress): PuzzleState {
    this.profile.change((profile) => {
      const player = activePlayer(profile)
      player.puzzles = { ...player.puzzles, [id.game]: progress }
    })
    return stateOf(id, progress)
  }
}

/** Another day's puzzle gives way to today's, unless its first try is under way. */
function isOutOfDate(attempt: Attempt): boolean {
  const isUnderWay = attempt.firstTry && isBegun(attempt) && !attempt.verdict
  return attempt.date !== undefined && attempt.date !== today() && !isUnderWay
}

function stateOf({ game, kind }: PuzzleId, progress: Progress): PuzzleState {
  const attempt = progress.attempts[kind]
  return { puzzle: attempt ? viewOf(game, kind, attempt) : null, standing: standingOf(progress, today()) }
}
