import type { Review, ReviewedRound } from '../../../shared/duel/analysis'
import type { DuelView } from '../../../shared/duel/types'
import type { Concession } from '../../../shared/table/schemas'
import { other, type Seat } from '../../../shared/table/seats'
import { t } from '../../locales'
import { fixed, listed } from '../../locales/format'
import { concessionOf, type SeatLabels } from '../../table/seat-labels'
import { formatChances, roundedParts, whoIs } from './format'

interface ReviewedDuel {
  review: Review
  seat: Seat
  lastView: DuelView
  conceded: Concession | null
  hasHeadStart: boolean
}

function describeResult(
  { lastView: { turn, penalties }, conceded }: ReviewedDuel,
  labels: SeatLabels,
): string {
  const { story } = t.duelReview
  if (conceded) return concessionOf(labels, conceded)
  if (turn !== null) return story.unfinished
  const [fewer, more] = [Math.min(...penalties), Math.max(...penalties)]
  if (fewer === more) return story.drawn(fewer)
  const winner = penalties[0] === fewer ? 0 : 1
  return labels.you === other(winner)
    ? story.lost(more, fewer)
    : story.won(whoIs(labels, winner), fewer, more)
}

/** The result, where the duel turned, and whether by a choice or a guess. */
export function storyOf(duel: ReviewedDuel, labels: SeatLabels): string[] {
  const { story } = t.duelReview
  const { review, seat } = duel
  const result = describeResult(duel, labels)
  if (!review.turningPoint) return [result, duel.hasHeadStart ? story.headStartDecided : story.steady]
  const { round, kind, loser, cause, advised } = review.turningPoint
  const { before, after, yours, theirs } = review.rounds[round - 1]
  const [loserSeat, { card }, met] =
    loser === 'yours' ? [seat, yours, theirs.card] : [other(seat), theirs, yours.card]
  return [
    result,
    story.swings[kind]({
      who: whoIs(labels, seat),
      round,
      from: formatChances(before),
      to: formatChances(after),
    }),
    story.causes[cause]({
      who: whoIs(labels, loserSeat),
      card,
      opponent: whoIs(labels, other(loserSeat)),
      met,
      advised,
    }),
  ]
}

export function describeRound({ yours, theirs, comment }: ReviewedRound, who: string | null): string {
  return t.duelReview.comments[comment.code]({ ...comment, who, card: yours.card, met: theirs.card })
}

/** One sentence on the parts of a change in the chances. Null if there are none. */
export function describeParts(who: string | null, ...change: Parameters<typeof roundedParts>): string | null {
  const { parts } = t.duelReview
  const [own, theirs, luck] = roundedParts(...change)
  const clauses = [
    { size: own, say: (amount: string) => parts.own(who, amount) },
    { size: theirs, say: parts.theirs },
    { size: luck, say: luck > 0 ? parts.goodLuck : parts.badLuck },
  ]
    .filter(({ size }) => size !== 0)
    .map(({ size, say }, index) => {
      const figure = fixed(Math.abs(size), 1)
      return say(index === 0 ? t.duelCoach.percentagePoints(figure) : figure)
    })
  if (clauses.length === 0) return null
  const sentence = listed(clauses)
  // The first clause may start with a name, which keeps its own spelling.
  return `${own === 0 ? sentence[0].toUpperCase() : sentence[0]}${sentence.slice(1)}.`
}
