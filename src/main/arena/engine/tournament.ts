import type { MatchPlan, Seating } from '../../../shared/arena/types'
import { addTallies, reversed, type Tally } from '../../../shared/table/tally'
import { Random } from '../../platform/random'

export type Pairing = Seating & Pick<MatchPlan, 'seed' | 'fairDeals'>

/**
 * Everyone meets everyone once, and the order of play changes nothing. `twins` gives, for each contestant, the first
 * one that plays as it does, which may be itself.
 *
 * With fair deals, every pair has the same seed. Without, twins still get the same seat and seed against any third
 * bot, and meet each other with the seats exchanged, so that luck cannot tell them apart.
 */
export function roundRobin(twins: readonly number[], seed: number, fairDeals: boolean): Pairing[] {
  const pairings: Pairing[] = []
  for (let first = 0; first < twins.length; first++) {
    for (let second = first + 1; second < twins.length; second++) {
      const [a, b] = twins[first] <= twins[second] ? [first, second] : [second, first]
      pairings.push({
        contestants: [a, b],
        seed: fairDeals ? seed : new Random(seed, 'match', twins[a], twins[b]).word(),
        fairDeals: fairDeals || twins[a] === twins[b],
      })
    }
  }
  return pairings
}

/** The indexes of the pairings, in rounds where nobody plays twice, so that a table that is cut short is still even. */
export function playingOrder(count: number, pairings: readonly Seating[]): number[] {
  const rounds = pairings.map(({ contestants: [a, b] }) => (a + b - 1) % count)
  return [...pairings.keys()].sort((a, b) => rounds[a] - rounds[b])
}

/** Each contestant's total, from the scores of matches, which are counted for seat 0. */
export function totalTallies(count: number, matches: readonly (Tally & Seating)[]): Tally[] {
  const scores = Array.from({ length: count }, (): Tally[] => [])
  for (const match of matches) {
    scores[match.contestants[0]].push(match)
    scores[match.contestants[1]].push(reversed(match))
  }
  return scores.map((own) => addTallies(...own))
}
