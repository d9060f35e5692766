import { sumBy } from '../../../../shared/platform/collections'
import { upTo } from '../numbers'

/** A random payout: its mean, its mean square, and the chance that it includes at least one coin or prize. */
export interface PayoutMoments {
  mean: number
  square: number
  chance: number
}

export const NO_PAYOUT: PayoutMoments = { mean: 0, square: 0, chance: 0 }

export function fixedPayout(amount: number): PayoutMoments {
  return { mean: amount, square: amount ** 2, chance: 1 }
}

/** The sum of independent payouts. */
export function sumOfPayouts(...payouts: readonly PayoutMoments[]): PayoutMoments {
  return payouts.reduce(
    (a, b) => ({
      mean: a.mean + b.mean,
      square: a.square + 2 * a.mean * b.mean + b.square,
      chance: a.chance + (1 - a.chance) * b.chance,
    }),
    NO_PAYOUT,
  )
}

/** The sum of `count` independent draws. */
export function sumOfDraws(payout: PayoutMoments, count: number): PayoutMoments {
  return sumOfPayouts(...Array<PayoutMoments>(count).fill(payout))
}

/** One draw, paid `times` times. */
export function multiplied({ mean, square, chance }: PayoutMoments, times: number): PayoutMoments {
  return { mean: mean * times, square: square * times ** 2, chance }
}

/** One of several payouts, each with its chance. If the chances add up to less than 1, the rest pays 0. */
export function mixture(cases: readonly (readonly [chance: number, payout: PayoutMoments])[]): PayoutMoments {
  const average = (key: keyof PayoutMoments): number =>
    sumBy(cases, ([chance, payout]) => chance * payout[key])
  return { mean: average('mean'), square: average('square'), chance: average('chance') }
}

/** The number of ways to have each number of successes, from none to all. */
export function binomialWays(trials: number): number[] {
  let ways = 1
  return upTo(trials).map((successes) =>
    successes > 0 ? (ways = (ways * (trials - successes + 1)) / successes) : 1,
  )
}

/** The chance of each number of successes, from none to all. */
export function binomial(trials: number, chance: number): number[] {
  return binomialWays(trials).map(
    (ways, successes) => ways * chance ** successes * (1 - chance) ** (trials - successes),
  )
}
