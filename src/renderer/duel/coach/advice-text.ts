import { gradeOfCost, type CardAdvice } from '../../../shared/duel/analysis'
import { cardMatters, winnersOf, type Reason, type ReasonCode } from '../../../shared/duel/explanations'
import { t } from '../../locales'
import { fixed } from '../../locales/format'
import { formatShare } from '../review/format'

export type Rating = 'advised' | keyof typeof t.duelCoach.ratings

interface RatedCard {
  rating: Rating
  label: string
  /** The whole of it, for a screen reader. */
  description: string
}

export function describeReason<Code extends ReasonCode>(reason: Reason<Code>): string {
  return t.duelCoach.reasons[reason.code](reason)
}

/** Null where no card matters. */
export function rateCard({ card, share, cost }: CardAdvice, reason: Reason): RatedCard | null {
  if (!cardMatters(reason)) return null
  const { ratings, described, percentagePoints } = t.duelCoach
  const winners = winnersOf(reason)
  if (winners.length > 0) {
    const rating = winners.includes(card) ? 'wins' : 'risky'
    return { rating, label: ratings[rating], description: described[rating] }
  }
  if (share > 0) {
    const label = formatShare(share)
    return { rating: 'advised', label, description: described.advised(label) }
  }
  const grade = gradeOfCost(cost)
  if (grade === 'sound') return { rating: 'fine', label: ratings.fine, description: described.fine }
  const rating = grade === 'blunder' ? 'bad' : 'weak'
  const label = ratings[rating]
  return { rating, label, description: described.costly(label, percentagePoints(fixed(cost, 1))) }
}

/** What the stars on the cards mean. Null where there are none. */
export function legendOf(cards: readonly CardAdvice[], reason: Reason): string | null {
  if (!cardMatters(reason)) return null
  if (winnersOf(reason).length > 0) return t.duelCoach.winsLegend
  return cards.filter(({ share }) => share > 0).length > 1 ? t.duelCoach.mixLegend : t.duelCoach.singleLegend
}
