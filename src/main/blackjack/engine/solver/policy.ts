import { DEALT_SIZE, TURN_ORDERS, type Hands } from './hands'

/** The chance of hitting at each information set, for one pair of up cards. */
export type Policy = Float64Array

/** A policy for every pair of up cards. */
export type Strategy = (up: number, opponentUp: number) => Policy

const ERROR_RATE = 1e-6

/**
 * The policy of a player who makes the other move once in a million. Every sequence of moves is then
 * possible, so their hand can always be inferred from it.
 */
export function withRandomErrors(policy: Policy): Policy {
  return policy.map((hit) => ERROR_RATE + hit * (1 - 2 * ERROR_RATE))
}

/**
 * The reach probability of each information set, from the player's own moves alone: the chance of all the
 * hits that it takes, summed over the orders in which the hand's cards can come.
 */
export function reachOf(hands: Hands, policy: Policy): Float64Array {
  const reach = new Float64Array(hands.infoSetCount).fill(
    1,
    0,
    hands.firstInfoSet[hands.from(DEALT_SIZE + 1)],
  )
  for (let hand = 1; hand < hands.count; hand++) {
    for (const turnOrder of TURN_ORDERS) {
      const from = hands.infoSet(hand, turnOrder, DEALT_SIZE)
      const drawing = hands.size[hand] + turnOrder - DEALT_SIZE
      for (const child of hands.children[hand]) {
        const to = hands.infoSet(child, turnOrder, DEALT_SIZE)
        for (let step = 0; step <= drawing; step++)
          reach[to + step] += reach[from + step] * policy[from + step]
        // An opponent who is still drawing may stand, as above, or take one more card.
        reach[to + drawing + 1] += reach[from + drawing] * policy[from + drawing]
      }
    }
  }
  return reach
}
