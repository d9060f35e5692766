import { sumBy } from '../../../../shared/platform/collections'
import { upTo } from '../numbers'

/** A random amount, by its mean, its mean square, and the chance that anything at all goes into it. */
export interface Haul {
  mean: number
  square: number
  chance: number
}

export const NOTHING: Haul = { mean: 0, square: 0, chance: 0 }

export function certain(amount: number): Haul {
  return { mean: amount, square: amount ** 2, chance: 1 }
}

/** The sum of hauls that are independent of each other. */
export function together(...hauls: readonly Haul[]): Haul {
  return hauls.reduce(
    (a, b) => ({
      mean: a.mean + b.mean,
      square: a.square + 2 * a.mean * b.mean + b.square,
      chance: a.chance + (1 - a.chance) * b.chance,
    }),
    NOTHING,
  )
}

/** The sum of `count` independent draws. */
export function drawn(haul: Haul, count: number): Haul {
  return together(...Array<Haul>(count).fill(haul))
}

/** One draw, paid `times` times. */
export function multiplied({ mean, square, chance }: Haul, times: number): Haul {
  return { mean: mean * times, square: square * times ** 2, chance }
}

/** One of several hauls, each with its chance. With whatever chance is left, nothing. */
export function oneOf(cases: readonly (readonly [chance: number, haul: Haul])[]): Haul {
  const average = (key: keyof Haul): number => sumBy(cases, ([chance, haul]) => chance * haul[key])
  return { mean: average('mean'), square: average('square'), chance: average('chance') }
}

/** The chance of each number of successes, from none to all. */
export function binomial(trials: number, chance: number): number[] {
  let ways = 1
  return upTo(trials).map((successes) => {
    if (successes > 0) ways = (ways * (trials - successes + 1)) / successes
    return ways * chance ** successes * (1 - chance) ** (trials - successes)
  })
}
