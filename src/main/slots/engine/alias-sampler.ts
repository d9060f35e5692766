import type { Random } from '../../platform/random'
import { toChances } from './numbers'

/** The top 12 bits of a random word pick a bucket, and the other 20 a point in it. */
const POINT_BITS = 20
const POINTS = 2 ** POINT_BITS

/**
 * Draws one of up to 4,096 whole numbers by weight, in constant time. This is Walker's alias method: buckets are
 * equally likely, and each is cut in two between the outcome that owns it and one other.
 */
export class AliasSampler {
  private readonly bucketMask: number
  /** Two for each bucket: the outcome below the cut, and the one above. */
  private readonly outcomes: Int32Array
  private readonly cuts: Int32Array
  /** The part of a point that each cut lost in rounding down. */
  private readonly remainders: Float64Array

  constructor(outcomes: readonly number[], weights: readonly number[]) {
    const buckets = 2 ** Math.ceil(Math.log2(outcomes.length))
    const shares = new Float64Array(buckets)
    shares.set(toChances(weights).map((chance) => chance * buckets))
    this.bucketMask = buckets - 1
    this.outcomes = new Int32Array(2 * buckets)
    const underfull: number[] = []
    const overfull: number[] = []
    const enqueue = (bucket: number): number => (shares[bucket] < 1 ? underfull : overfull).push(bucket)
    shares.forEach((_, bucket) => enqueue(bucket))
    // A bucket left unpaired below is full, apart from rounding error, so both parts start as its own outcome.
    outcomes.forEach((outcome, bucket) => this.outcomes.fill(outcome, 2 * bucket, 2 * bucket + 2))
    while (underfull.length > 0 && overfull.length > 0) {
      const bucket = underfull.pop() as number
      const donor = overfull.pop() as number
      this.outcomes[2 * bucket + 1] = outcomes[donor]
      shares[donor] -= 1 - shares[bucket]
      enqueue(donor)
    }
    this.cuts = new Int32Array(shares.map((share) => share * POINTS))
    this.remainders = shares.map((share) => (share * POINTS) % 1)
  }

  draw(random: Random): number {
    const word = random.word()
    const bucket = (word >>> POINT_BITS) & this.bucketMask
    const gap = this.cuts[bucket] - (word & (POINTS - 1))
    // The sign bit picks the side, since a branch would be mispredicted half the time.
    return this.outcomes[2 * bucket + (gap === 0 ? this.breakTie(bucket, random) : gap >>> 31)]
  }

  /** A second word keeps outcomes rarer than 2⁻³², such as a column of three GRANDs, at their true chance. */
  private breakTie(bucket: number, random: Random): number {
    return random.fraction() < this.remainders[bucket] ? 0 : 1
  }
}
