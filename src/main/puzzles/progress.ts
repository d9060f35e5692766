// What a finished puzzle adds to a player's progress, and what the page is told of that.
import { createHash } from 'node:crypto'
import type { GameId } from '../../shared/games'
import type { Player } from '../../shared/players/profile-schema'
import { addDays } from '../../shared/platform/dates'
import { CORRECTED_KEPT, type Attempt, type Progress } from '../../shared/puzzles/progress-schema'
import type { Position, PuzzleKind, Standing } from '../../shared/puzzles/types'
import { rewound } from '../table/engine/game-puzzles'
import { legalMovesAt } from './attempts'
import { FIRST_RATING, ratingAfter } from './rating'
import { dayOf, streakOn, withDay } from './streak'

const WEEK = [-6, -5, -4, -3, -2, -1, 0]

export function progressOf({ puzzles }: Player, game: GameId): Progress {
  return (
    puzzles?.[game] ?? {
      attempts: {},
      rating: FIRST_RATING,
      tried: 0,
      solved: 0,
      days: [],
      bestStreak: 0,
      corrected: [],
    }
  )
}

export function mistakeKey({ transcript: { deal, first, moves }, seat }: Position): string {
  return createHash('sha256')
    .update(JSON.stringify([deal, first, moves, seat]))
    .digest('hex')
    .slice(0, 12)
}

export function withAttempt(progress: Progress, kind: PuzzleKind, attempt?: Attempt): Progress {
  return { ...progress, attempts: { ...progress.attempts, [kind]: attempt } }
}

/** Stores an attempt after a move, with all that its verdict earns. */
export function withMove(progress: Progress, game: GameId, kind: PuzzleKind, attempt: Attempt): Progress {
  const stored = withAttempt(progress, kind, attempt)
  if (!attempt.verdict || !attempt.firstTry) return stored
  const { date, difficulty, startMoves } = attempt
  const { solved } = attempt.verdict
  const start = rewound(attempt, startMoves)

  if (date !== undefined) {
    const days = withDay(progress.days, date, solved)
    return { ...stored, days, bestStreak: Math.max(progress.bestStreak, ...days.map((day) => day.streak)) }
  }
  if (difficulty !== undefined) {
    const rating = ratingAfter(progress, { difficulty, choices: legalMovesAt(game, start).length, solved })
    return {
      ...withAttempt(progress, kind, { ...attempt, ratingChange: rating - progress.rating }),
      rating,
      tried: progress.tried + 1,
      solved: progress.solved + Number(solved),
    }
  }
  if (!solved) return stored
  return { ...stored, corrected: [...progress.corrected, mistakeKey(start)].slice(-CORRECTED_KEPT) }
}

export function standingOf({ rating, tried, solved, days, bestStreak }: Progress, today: string): Standing {
  const week = WEEK.map((offset) => addDays(today, offset)).map((date) => ({
    date,
    solved: dayOf(days, date)?.solved ?? null,
  }))
  return { today, rating, tried, solved, streak: streakOn(days, today), bestStreak, week }
}
