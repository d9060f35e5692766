import type { Random } from '../../platform/random'
import { toChances } from './numbers'

/** Of a random word, the top 12 bits pick a slot and the other 20 a point in it. */
const POINT_BITS = 20
const POINTS = 2 ** POINT_BITS

/**
 * Draws one of up to 4,096 whole numbers by weight, in constant time. This is Walker's alias method: slots are
 * equally likely, and each is cut in two between the outcome that owns it and one other.
 */
export class Lottery {
  private readonly slotMask: number
  /** Two for each slot: the outcome below the cut, and the one above. */
  private readonly outcomes: Int32Array
  private readonly cuts: Int32Array
  /** The part of a point that each cut lost in rounding down. */
  private readonly remainders: Float64Array

  constructor(outcomes: readonly number[], weights: readonly number[]) {
    const slots = 2 ** Math.ceil(Math.log2(outcomes.length))
    const shares = new Float64Array(slots)
    shares.set(toChances(weights).map((chance) => chance * slots))
    this.slotMask = slots - 1
    this.outcomes = new Int32Array(2 * slots)
    const short: number[] = []
    const tall: number[] = []
    const sort = (slot: number): number => (shares[slot] < 1 ? short : tall).push(slot)
    shares.forEach((_, slot) => sort(slot))
    // A slot that is left over is full but for rounding, so its owner takes both parts.
    outcomes.forEach((outcome, slot) => this.outcomes.fill(outcome, 2 * slot, 2 * slot + 2))
    while (short.length > 0 && tall.length > 0) {
      const slot = short.pop() as number
      const donor = tall.pop() as number
      this.outcomes[2 * slot + 1] = outcomes[donor]
      shares[donor] -= 1 - shares[slot]
      sort(donor)
    }
    this.cuts = new Int32Array(shares.map((share) => share * POINTS))
    this.remainders = shares.map((share) => (share * POINTS) % 1)
  }

  draw(random: Random): number {
    const word = random.word()
    const slot = (word >>> POINT_BITS) & this.slotMask
    const gap = this.cuts[slot] - (word & (POINTS - 1))
    // The sign bit picks the side, since a branch would be mispredicted half the time.
    return this.outcomes[2 * slot + (gap === 0 ? this.breakTie(slot, random) : gap >>> 31)]
  }

  /** A second word keeps outcomes rarer than 2⁻³², such as a column of three GRANDs, at their true chance. */
  private breakTie(slot: number, random: Random): number {
    return random.fraction() < this.remainders[slot] ? 0 : 1
  }
}
