import type { RoundState } from '../solver/round-matrix'
import { afterRound, bestResistance, safestCard, sureLead, winningCards } from './certainty'

const EASIEST = 500
/** What each thing that makes a puzzle harder adds. */
const ADDS = { cardOverThree: 250, obviousFails: 150, innerAnswer: 100, laterOnlyCard: 150, nearMiss: 60 }

/**
 * The highest attack, the cheapest defence that is sure to block, or the middle of an odd hand. A player soon
 * learns to try the middle card, since with three cards no other is ever the only winner.
 */
export function isObvious({ mine, theirs, attacking }: RoundState, card: number): boolean {
  const sureBlock = attacking ? undefined : mine.find((held) => held >= Math.max(...theirs))
  return card === (sureBlock ?? mine.at(-1)) || 2 * mine.indexOf(card) === mine.length - 1
}

/** How many later rounds again have just one winning card among several, against the best resistance. */
function laterOnlyCards(state: RoundState): number {
  if (state.mine.length <= 2) return 0
  const card = safestCard(state)
  const next = afterRound(state, card, bestResistance(state, card))
  return Number(winningCards(next).length === 1) + laterOnlyCards(next)
}

/** How many wrong cards fail to only one reply. */
function nearMisses(state: RoundState): number {
  const refutations = (card: number): number[] =>
    state.theirs.filter((reply) => sureLead(afterRound(state, card, reply)) <= 0)
  return state.mine.filter((card) => refutations(card).length === 1).length
}

/** Of a position with one winning card. */
export function difficultyOf(state: RoundState): number {
  const { mine } = state
  const answer = safestCard(state)
  return (
    EASIEST +
    ADDS.cardOverThree * (mine.length - 3) +
    ADDS.obviousFails * Number(!isObvious(state, answer)) +
    ADDS.innerAnswer * Number(answer !== mine[0] && answer !== mine.at(-1)) +
    ADDS.laterOnlyCard * laterOnlyCards(state) +
    ADDS.nearMiss * nearMisses(state)
  )
}
