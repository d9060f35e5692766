import { RANKS, type Card, type Total } from '../../../shared/blackjack/types'

/** The highest total that is not bust. */
export const MAX_POINTS = 21
export const NO_CARDS: Total = { points: 0, soft: false }

/** What an ace adds by counting 11. */
const ACE_BONUS = 10

/** From 1 for an ace to 10 for a ten or a picture. */
export function valueOf(card: Card): number {
  return Math.min(10, (card % RANKS.length) + 1)
}

export function addCard({ points, soft }: Total, value: number): Total {
  const low = (soft ? points - ACE_BONUS : points) + value
  const raised = (soft || value === 1) && low + ACE_BONUS <= MAX_POINTS
  return { points: raised ? low + ACE_BONUS : low, soft: raised }
}
