import { mostAdvised, type ReviewedRound } from '../../../shared/duel/analysis'
import {
  cardMatters,
  winnersOf,
  type CommentCode,
  type RoundComment,
} from '../../../shared/duel/explanations'

/** A smaller change in the chances shows as none. */
const MIN_SHOWN = 0.05
/** A smaller change is not worth calling luck. */
const MIN_SWING = 5

type JudgedRound = Omit<ReviewedRound, 'comment'>

function codeOf({ before, after, yours, theirs }: JudgedRound): CommentCode {
  const { card, cost, grade, reason } = yours
  if (!cardMatters(reason)) return reason.code === 'lastCard' ? 'lastCard' : 'noCardMattered'
  const winners = winnersOf(reason)
  if (winners.includes(card)) return 'keptWin'
  if (winners.length > 0) return after === 100 ? 'riskedWin' : 'lostWin'
  if (grade === 'goodRead') return 'goodRead'
  if (grade !== 'sound') return after > before - MIN_SHOWN ? 'unpunished' : 'costly'
  // The card's own cost is no part of its bad luck.
  if (before - after - cost >= MIN_SWING) return 'unlucky'
  if (after - before >= MIN_SWING) return theirs.grade === 'sound' ? 'lucky' : 'theirMistake'
  return cost < MIN_SHOWN ? 'best' : 'close'
}

/** `values` are what the reviewed player's card was worth against each of the opponent's. */
export function commentOn(round: JudgedRound, values: readonly number[]): RoundComment {
  return {
    code: codeOf(round),
    advised: mostAdvised(round.yours.cards).card,
    worstReply: round.theirs.cards[values.indexOf(Math.min(...values))].card,
  }
}
