import type { GameId, Milestone, MistakeKind } from '../games'
import type { Mistake } from '../puzzles/types'
import type { HistoryEntry } from './types'

/**
 * What each personal best measures. All come from games without the coach or a head start.
 * `margin` is in the game's points, `streak` in wins, `accuracy` in percent, and `level` counts from 1.
 */
export const BESTS = ['rating', 'level', 'streak', 'margin', 'accuracy'] as const
type BestKind = (typeof BESTS)[number]

export interface Best {
  kind: BestKind
  value: number
  /** The game that first reached it. */
  entry: HistoryEntry
}

/** The kind of mistake that has cost the most, of those that were the costliest in at least two games. */
export interface RecurringMistake<G extends GameId = GameId> {
  kind: MistakeKind<G>
  games: number
  /** In thousandths of a win, over all those games. */
  cost: number
  /** The latest one that has not been put right in a puzzle, or else the latest. */
  example: Mistake<G>
}

export interface MilestoneState<G extends GameId = GameId> {
  id: Milestone<G>
  reached: boolean
  /** When, and in which game. Either may be missing from one that is reached. */
  at?: number
  entry?: HistoryEntry
}

export interface GameOverview<G extends GameId = GameId> {
  /** The games of the period. */
  played: number
  /** The rating after the period's rated games, at most a few hundred of them, with the latest last. */
  ratings: { at: number; rating: number; deviation: number }[]
  /** Of the period. */
  bests: Best[]
  mistake: RecurringMistake<G> | null
  /** Of all time. */
  milestones: MilestoneState<G>[]
}

export interface DayPlayed {
  date: string
  games: Record<GameId, number>
  wins: number
  spins: number
}

/** Daily puzzles solved on so many days in a row are a milestone. */
export const PUZZLE_MILESTONES = [7, 30] as const

export interface Overview {
  today: string
  /** Those of the last 53 weeks on which anything was played, whatever the period. Oldest first. */
  days: DayPlayed[]
  games: { [G in GameId]: GameOverview<G> }
  puzzles: Record<GameId, { streak: number; bestStreak: number; rating: number; solved: number }>
}
