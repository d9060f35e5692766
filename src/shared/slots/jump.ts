import type { Odds } from './odds'

/** What practice can skip ahead to: the next Hold & Win, or the next one that wins GRAND. */
export const JUMP_TARGETS = ['feature', 'grand'] as const
export type JumpTarget = (typeof JUMP_TARGETS)[number]

/** Finding anything rarer would take more than a few seconds. */
export const RAREST_JUMP = 1e-7

export function jumpChance(odds: Odds, target: JumpTarget): number {
  return target === 'feature' ? odds.featureChance : odds.prizes.GRAND.chance
}
