/** A bot's habits at the duel. Costs and accuracy are those of the review: see `analysis.ts`. */
import type { CardAdvice, Role } from './analysis'

/** Accuracies are from 0 to 100, and null where no choice mattered. */
export interface RoleAccuracy {
  overall: number | null
  /** From the first round to the last but one, since the last leaves no choice. */
  rounds: (number | null)[]
}

/** One wrong card in one position. */
export interface CostlyPosition {
  /** From 1. */
  round: number
  role: Role
  hand: readonly number[]
  opponentHand: readonly number[]
  /** The opponent's penalty points minus the bot's. Only the difference matters to play. */
  lead: number
  card: number
  /** The cards that strong play picks here, the likeliest first. */
  strong: Pick<CardAdvice, 'card' | 'share'>[]
  /** Of playing the card once. */
  cost: number
  /** In how many duels the bot played the card here, and in how many it was here at all. */
  played: number
  met: number
}

export interface DuelLeaks {
  /** How many duels were judged. */
  games: number
  accuracy: number | null
  /** What it gave away in an average duel. */
  cost: number
  roles: Record<Role, RoleAccuracy>
  /** The few that cost the most over all the duels, the worst first. */
  positions: CostlyPosition[]
}
