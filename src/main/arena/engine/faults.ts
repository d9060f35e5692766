import { ARENA_LIMITS } from '../../../shared/arena/types'
import type { Pair, Seat } from '../../../shared/table/seats'

/** Whoever is at fault loses, and if both are it is a draw. This settles a game and a forfeited match alike. */
export function winnerAfter(atFault: Pair<boolean>, otherwise: Seat | null): Seat | null {
  if (atFault[0]) return atFault[1] ? null : 1
  return atFault[1] ? 0 : otherwise
}

export function forfeits(faults: number): boolean {
  return faults > ARENA_LIMITS.faults
}
