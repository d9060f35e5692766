import { createHash, randomInt } from 'node:crypto'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

const WORD = 2 ** 32

/** A seeded random number generator. */
export class Random {
  private readonly generator: RandomGenerator

  /**
   * Every list of keys, such as `(seed, 'deck')`, names a stream of its own. The keys are hashed because
   * the generator's first draws from adjacent seeds are correlated.
   */
  constructor(...keys: readonly (string | number)[]) {
    const hash = createHash('sha256').update(JSON.stringify(keys)).digest()
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32LE(offset)))
  }

  /** A whole number in [0, 2³²). */
  word(): number {
    return this.generator.next() >>> 0
  }

  /** A number in [0, 1). */
  fraction(): number {
    return this.word() / WORD
  }

  /** A whole number in [0, count). Each one's chance is within 2⁻³² of even. */
  below(count: number): number {
    return Math.floor(this.fraction() * count)
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]
  }
}

/** An unpredictable seed, for when none was given. */
export function freshSeed(): number {
  return randomInt(2 ** 48 - 1)
}
