import type { ReadResource } from '../../../table/engine/bot'
import { bestMove, Evaluation } from '../solver/evaluation'
import { chanceOfUpCards } from '../solver/exact'
import { handsWith, TURN_ORDERS, VALUES, type Hands } from '../solver/hands'
import { reachOf, type Strategy } from '../solver/policy'
import { loadStrategy } from '../stored-strategy'

/**
 * What rides on each hand against Hard, in the contest view, for one pair of up cards. The arrays are by
 * hand. `chance` and `gain` are for one order of its cards, so a player's reach scales them.
 */
export interface Stakes {
  hands: Hands
  opponentUp: number
  /** The chance that a round asks for a move with this hand. */
  chance: Float64Array
  /** The edge that hitting adds to standing, with the best play after it. `chance` is part of it. */
  gain: Float64Array
  /** The chance that Hard hits. */
  hardHits: Float64Array
}

/** By hand: how many orders of its cards a player gets to, given their chance of hitting with each hand. */
export function handReach(hands: Hands, hits: Float64Array): Float64Array {
  const { firstInfoSet, infoSetCount } = hands
  const policy = new Float64Array(infoSetCount)
  hits.forEach((hit, hand) => policy.fill(hit, firstInfoSet[hand], firstInfoSet[hand + 1]))
  const reach = reachOf(hands, policy)
  return hits.map((_, hand) => reach[firstInfoSet[hand]])
}

function stakesOf(up: number, opponentUp: number, hard: Strategy): Stakes {
  const hands = handsWith(up)
  const { count, firstInfoSet, infoSetCount } = hands
  const gains = new Float64Array(infoSetCount)
  const matchup = { hands, opponent: handsWith(opponentUp), opponentPolicy: hard(opponentUp, up) }
  const evaluation = new Evaluation(matchup, 'contest', (gain, from, to) => {
    gains[from] = gain
    return bestMove(gain, from, to)
  })
  const hardPolicy = hard(up, opponentUp)
  const weight = chanceOfUpCards(up, opponentUp) / TURN_ORDERS.length
  // Hand 0 is the up card alone, which never moves.
  const byHand = (value: (from: number, to: number) => number): Float64Array =>
    new Float64Array(count).map((_, hand) => hand && value(firstInfoSet[hand], firstInfoSet[hand + 1]))
  return {
    hands,
    opponentUp,
    chance: byHand((from, to) => weight * evaluation.massOf(from, to)),
    // A result runs from 0 to 1, and an edge from −1 to 1.
    gain: byHand((from) => 2 * weight * gains[from]),
    hardHits: byHand((from) => hardPolicy[from]),
  }
}

let solved: Stakes[][] | undefined

/** By the player's up card and then the opponent's, each less one. They are worked out once on a thread. */
export function loadStakes(readResource: ReadResource): Stakes[][] {
  const { strategy } = loadStrategy('contest', readResource)
  return (solved ??= VALUES.map((up) => VALUES.map((opponentUp) => stakesOf(up, opponentUp, strategy))))
}
