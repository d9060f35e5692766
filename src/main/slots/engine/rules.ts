import { SYMBOLS, type Face, type LineSymbol } from '../../../shared/slots/faces'
import type { Trigger } from '../../../shared/slots/spin'

/** Hold & Win needs a Ra and this many coins. */
export const COINS_NEEDED = 2

/** The symbol that two faces can both stand for, if there is one. */
export function match(a: Face | null, b: Face | null): LineSymbol | null {
  const shared = a === 'WILD' ? b : b === 'WILD' || b === a ? a : null
  return SYMBOLS.includes(shared as LineSymbol) ? (shared as LineSymbol) : null
}

/** The symbol that a line pays as, if it pays. */
export function lineSymbol(a: Face, b: Face, c: Face): LineSymbol | null {
  return match(match(a, b), c)
}

/** The bonus table: the one way in which a grid with these bonuses may start Hold & Win. */
export function triggerFor(ras: number, coins: number): Trigger {
  if (ras === 0 || coins === 0) return 'chest'
  return coins < COINS_NEEDED ? 'extra' : 'landed'
}

export function chestOpenChance(bonuses: number, chestChance: number): number {
  return Math.min(1, bonuses * chestChance)
}
