/**
 * What the solved duel tells a player. "Chances" are the expected result under best play from here on, where
 * a win is 100, a draw 50 and a loss 0. Costs and luck are in points of the same scale.
 */
import type { Reason, RoundComment, TurningPoint } from './explanations'

export interface CardAdvice {
  card: number
  /** How often strong play chooses it, from 0 to 1. */
  share: number
  /** What it gives away against a strong opponent; 0 for every card with a share. */
  cost: number
}

export interface Advice {
  chances: number
  /** The chances at the start and after each round so far. The last is `chances`. */
  history: number[]
  /** One for each card in hand, lowest first. */
  cards: CardAdvice[]
  /** Null once no card is left. */
  reason: Reason | null
}

/** The card that strong play picks most often. Of two that differ only by rounding, it is the higher. */
export function mostAdvised(cards: readonly CardAdvice[]): CardAdvice {
  return cards.reduce((most, each) => (each.share > 0 && each.share > most.share - 1e-4 ? each : most))
}

/** The least cost that earns each grade, worst first. */
export const MISTAKES = [
  { grade: 'blunder', cost: 15 },
  { grade: 'mistake', cost: 10 },
  { grade: 'inaccuracy', cost: 5 },
] as const

/** A good read would be a mistake against strong play, but was right against the bot that was played. */
export type Grade = 'sound' | 'goodRead' | (typeof MISTAKES)[number]['grade']

/** Costs are graded as they are shown, to a tenth of a point. */
export function gradeOfCost(cost: number): Exclude<Grade, 'goodRead'> {
  return MISTAKES.find((least) => Math.round(cost * 10) >= least.cost * 10)?.grade ?? 'sound'
}

export interface ReviewedChoice {
  card: number
  cost: number
  grade: Grade
  /** What the coach would have said to the one who chose. */
  cards: CardAdvice[]
  reason: Reason
}

/** `after - before = theirs.cost - yours.cost + luck`. */
export interface ReviewedRound {
  before: number
  after: number
  yours: ReviewedChoice
  theirs: ReviewedChoice
  luck: number
  comment: RoundComment
}

/** `end - start = theirCost - yourCost + luck`. */
export interface ReviewTotals {
  start: number
  yourCost: number
  theirCost: number
  luck: number
  /** The result of a duel that was played out, and otherwise the chances where it stopped. */
  end: number
}

export interface Review {
  /** At the start and after each round. */
  chances: number[]
  rounds: ReviewedRound[]
  /** From 0 to 100. Null for a player who had no choice that mattered. */
  accuracy: { yours: number | null; theirs: number | null }
  totals: ReviewTotals
  /** Null if the chances hardly moved. */
  turningPoint: TurningPoint | null
}

export const ROLES = ['attack', 'defence'] as const
export type Role = (typeof ROLES)[number]

/** The two end cards of a hand, and the thirds of what lies between them. */
export const HAND_PARTS = ['lowest', 'low', 'middle', 'high', 'highest'] as const
export type HandPart = (typeof HAND_PARTS)[number]

interface PartUse {
  part: HandPart
  /** The share of the player's choices, from 0 to 1. */
  share: number
  /** The share that choosing at random would give. */
  even: number
}

export interface Tell extends PartUse {
  role: Role
  leaning: 'often' | 'seldom'
}

export interface Tells {
  /** How many duels Expert has learnt from. */
  duels: number
  /** By role: how many choices Expert remembers, and every part of the hand, lowest first. */
  roles: Record<Role, { choices: number; parts: PartUse[] }>
  /** Up to three statistically significant habits, the strongest first. */
  strongest: Tell[]
}
