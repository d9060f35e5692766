import { DEALT, LAGS, type Hands } from './hands'

/** The chance of hitting at each spot, for one pair of up cards. */
export type Plan = Float64Array

/** A plan for every pair of up cards. */
export type Strategy = (up: number, rivalUp: number) => Plan

const SLIP = 1e-6

/**
 * The plan of a player who slips once in a million moves. Nothing that such a player does is impossible,
 * so there is always a sound guess at their hand.
 */
export function withSlips(plan: Plan): Plan {
  return plan.map((hit) => SLIP + hit * (1 - 2 * SLIP))
}

/**
 * How much of a player's own choosing leads to each spot: the chance of all the hits that it takes,
 * summed over the orders in which the hand's cards can come.
 */
export function reachOf(hands: Hands, plan: Plan): Float64Array {
  const reach = new Float64Array(hands.spots).fill(1, 0, hands.firstSpot[hands.from(DEALT + 1)])
  for (let hand = 1; hand < hands.count; hand++) {
    for (const lag of LAGS) {
      const from = hands.spot(hand, lag, DEALT)
      const drawing = hands.size[hand] + lag - DEALT
      for (const child of hands.children[hand]) {
        const to = hands.spot(child, lag, DEALT)
        for (let step = 0; step <= drawing; step++) reach[to + step] += reach[from + step] * plan[from + step]
        // A rival who is still drawing may stand, as above, or take one more card.
        reach[to + drawing + 1] += reach[from + drawing] * plan[from + drawing]
      }
    }
  }
  return reach
}
