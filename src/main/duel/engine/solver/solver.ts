import { DUEL_CARDS } from '../../../../shared/duel/types'
import { damage } from '../rules'
import { Curves } from './curves'
import { lowestCard, mirrorGain, sizeOf, standardPair, type Hand } from './hands'
import { gameValue } from './matrix-game'

const MOST_OUTCOMES = DUEL_CARDS ** 2
/** Beyond any lead that a duel can reach. */
const FAR = 1000

/**
 * Values of positions: the attacker's chance of winning minus that of losing, under best play. It works out
 * whatever its curves lack, a pair of hands at a time, and keeps it.
 */
export class Solver {
  /**
   * For each attack and defence of the pair being solved: the curve that follows, its length, and the
   * greatest lead now that does not then win for certain. Each size of hand has its own stretch, since solving recurses.
   */
  private readonly nextCurves = new Int32Array((DUEL_CARDS + 1) * MOST_OUTCOMES)
  private readonly lengths = new Int32Array((DUEL_CARDS + 1) * MOST_OUTCOMES)
  private readonly lastLeads = new Int32Array((DUEL_CARDS + 1) * MOST_OUTCOMES)
  private readonly payoffs = new Float64Array(MOST_OUTCOMES)

  constructor(readonly curves: Curves = new Curves()) {}

  /** `lead` is the defender's penalty points minus the attacker's. */
  value(attacker: Hand, defender: Hand, lead: number): number {
    const pair = standardPair(attacker, defender)
    const curve = this.curve(pair, attacker, defender)
    return this.curves.valueAt(curve, lead - this.firstLead(curve, pair, attacker, defender))
  }

  /** The lead that would make these hands an even game: the middle of their curve. */
  fairLead(attacker: Hand, defender: Hand): number {
    const pair = standardPair(attacker, defender)
    const curve = this.curve(pair, attacker, defender)
    let lead = this.firstLead(curve, pair, attacker, defender) - 0.5
    for (let step = 0; step < this.curves.length(curve); step++) {
      lead += (1 - this.curves.valueAt(curve, step)) / 2
    }
    return lead
  }

  private curve(pair: number, attacker: Hand, defender: Hand): number {
    return this.curves.of(pair < 0 ? ~pair : pair) || this.solve(pair, attacker, defender)
  }

  private firstLead(curve: number, pair: number, attacker: Hand, defender: Hand): number {
    return this.curves.firstLead(curve) - (pair < 0 ? mirrorGain(attacker, defender) : 0)
  }

  private solve(pair: number, attacker: Hand, defender: Hand): number {
    const { curves } = this
    // With no cards left only a lead of 0 is not decided, and a new cell already holds its value, 0.
    if (attacker === 0) return curves.add(pair, 0, 1)

    const size = sizeOf(attacker)
    const base = size * MOST_OUTCOMES
    this.lookAhead(attacker, defender, base)
    const first = this.greatestLostLead(size, base) + 1
    const length = this.leastWonLead(size, base) - first
    const curve =
      pair < 0
        ? curves.add(~pair, first + mirrorGain(attacker, defender), length)
        : curves.add(pair, first, length)
    for (let step = 0; step < length; step++) {
      this.fillPayoffs(first + step, size, base)
      curves.cells[curve + step] = gameValue(this.payoffs, size)
    }
    return curve
  }

  private fillPayoffs(lead: number, size: number, base: number): void {
    const { payoffs, nextCurves, lengths, lastLeads } = this
    const { cells } = this.curves
    for (let at = 0; at < size * size; at++) {
      const step = lastLeads[base + at] - lead
      if (step < 0) payoffs[at] = 1
      else payoffs[at] = step < lengths[base + at] ? -cells[nextCurves[base + at] + step] : -1
    }
  }

  private lookAhead(attacker: Hand, defender: Hand, base: number): void {
    let at = base
    for (let attacks = attacker; attacks !== 0; attacks &= attacks - 1) {
      const attack = lowestCard(attacks)
      const nextDefender = attacker ^ (1 << attack)
      for (let defences = defender; defences !== 0; defences &= defences - 1) {
        const defence = lowestCard(defences)
        const nextAttacker = defender ^ (1 << defence)
        const pair = standardPair(nextAttacker, nextDefender)
        const curve = this.curve(pair, nextAttacker, nextDefender)
        this.nextCurves[at] = curve
        this.lengths[at] = this.curves.length(curve)
        this.lastLeads[at++] =
          -this.firstLead(curve, pair, nextAttacker, nextDefender) - damage(attack, defence)
      }
    }
  }

  /** The duel is won when some attack wins against every defence. */
  private leastWonLead(size: number, base: number): number {
    let least = FAR
    for (let row = base; row < base + size * size; row += size) {
      let needed = -FAR
      for (let at = row; at < row + size; at++) needed = Math.max(needed, this.lastLeads[at] + 1)
      least = Math.min(least, needed)
    }
    return least
  }

  /** The duel is lost when some defence wins against every attack. */
  private greatestLostLead(size: number, base: number): number {
    let greatest = -FAR
    for (let column = base; column < base + size; column++) {
      let borne = FAR
      for (let at = column; at < base + size * size; at += size) {
        borne = Math.min(borne, this.lastLeads[at] - this.lengths[at])
      }
      greatest = Math.max(greatest, borne)
    }
    return greatest
  }
}
