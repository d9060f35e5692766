import { DUEL_CARDS } from '../../../../shared/duel/types'
import { damage } from '../damage'
import { Curves } from './curves'
import { canonicalPair, lowestCard, mirrorGain, sizeOf, type Hand } from './hands'
import { gameValue } from './matrix-game'

const MAX_CARD_PAIRS = DUEL_CARDS ** 2
/** Beyond any lead that a duel can reach. */
const LEAD_BOUND = 1000

/**
 * Values of positions: the attacker's chance of winning minus that of losing, under best play. A curve that
 * is missing from the store is solved on demand, and added to it.
 */
export class Solver {
  /**
   * For each attack and defence of the pair being solved: the curve that follows, its length, and the
   * greatest lead now that does not then win for certain. Each size of hand has its own range of these
   * arrays, because solving recurses.
   */
  private readonly nextCurves = new Int32Array((DUEL_CARDS + 1) * MAX_CARD_PAIRS)
  private readonly lengths = new Int32Array((DUEL_CARDS + 1) * MAX_CARD_PAIRS)
  private readonly lastLeads = new Int32Array((DUEL_CARDS + 1) * MAX_CARD_PAIRS)
  private readonly payoffs = new Float64Array(MAX_CARD_PAIRS)

  constructor(readonly curves: Curves = new Curves()) {}

  /** `lead` is the defender's penalty points minus the attacker's. */
  value(attacker: Hand, defender: Hand, lead: number): number {
    const pair = canonicalPair(attacker, defender)
    const curve = this.curve(pair, attacker, defender)
    return this.curves.valueAt(curve, lead - this.firstLead(curve, pair, attacker, defender))
  }

  /** The lead that would make these hands an even game: the middle of their curve. */
  fairLead(attacker: Hand, defender: Hand): number {
    const pair = canonicalPair(attacker, defender)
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
    const base = size * MAX_CARD_PAIRS
    this.loadNextCurves(attacker, defender, base)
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

  private loadNextCurves(attacker: Hand, defender: Hand, base: number): void {
    let at = base
    for (let attacks = attacker; attacks !== 0; attacks &= attacks - 1) {
      const attack = lowestCard(attacks)
      const nextDefender = attacker ^ (1 << attack)
      for (let defences = defender; defences !== 0; defences &= defences - 1) {
        const defence = lowestCard(defences)
        const nextAttacker = defender ^ (1 << defence)
        const pair = canonicalPair(nextAttacker, nextDefender)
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
    let least = LEAD_BOUND
    for (let row = base; row < base + size * size; row += size) {
      let wonFrom = -LEAD_BOUND
      for (let at = row; at < row + size; at++) wonFrom = Math.max(wonFrom, this.lastLeads[at] + 1)
      least = Math.min(least, wonFrom)
    }
    return least
  }

  /** The duel is lost when some defence wins against every attack. */
  private greatestLostLead(size: number, base: number): number {
    let greatest = -LEAD_BOUND
    for (let column = base; column < base + size; column++) {
      let lostUpTo = LEAD_BOUND
      for (let at = column; at < base + size * size; at += size) {
        lostUpTo = Math.min(lostUpTo, this.lastLeads[at] - this.lengths[at])
      }
      greatest = Math.max(greatest, lostUpTo)
    }
    return greatest
  }
}
