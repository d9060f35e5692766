// What a game's review says of one player's luck and skill.
import type { GameEntry } from '../../shared/archive/schema'
import type { GameId, Review } from '../../shared/games'
import { CAUSES, HALF_WINS, luckOf, ONE_WIN } from '../../shared/stats/categories'
import type { Occupant } from '../../shared/table/schemas'
import type { Seat } from '../../shared/table/seats'
import { outcomeFor } from '../../shared/table/tally'
import { gameOf } from '../games'
import { puzzlesOf } from '../puzzle-games'
import { isLegal } from '../table/engine/transcripts'
import type { TableThread } from '../table/tasks'

/** The fields that a review gives an entry. */
export type Reviewed = Pick<GameEntry, 'review' | 'causes' | 'mistake'>

function thousandths(points: number): number {
  // Adding 0 turns −0 into 0, which is how it would be stored.
  return Math.round((points * ONE_WIN) / 100) + 0
}

function costliestMistake(game: GameId, { transcript, seat }: GameEntry, review: Review<GameId>): Reviewed {
  const mistakes = puzzlesOf(game).mistakesIn(review, { transcript, seat })
  const worst = mistakes.sort((a, b) => b.cost - a.cost).at(0)
  if (!worst) return {}
  return {
    mistake: { kind: worst.kind, cost: thousandths(worst.cost), index: worst.transcript.moves.length },
  }
}

/** The reviews are asked for one by one, so that a bot's move never waits behind more than one. */
export async function reviewEntry(
  thread: TableThread,
  game: GameId,
  entry: GameEntry,
  opponent: Occupant,
): Promise<Reviewed> {
  const { transcript, seat, result } = entry
  if (!isLegal(game, transcript)) return { causes: null }
  const bot = opponent.kind === 'bot' ? opponent.id : null
  const own = await thread.call('review', { game, transcript, seat, opponent: bot })
  const reviewFor = async (whose: Seat): Promise<Review<GameId>> =>
    whose === seat ? own : thread.call('review', { game, transcript, seat: whose, opponent: null })
  const { coach, chanceCauses } = gameOf(game)
  const points = 50 * HALF_WINS[outcomeFor(seat, result.winner)]
  const summary = await coach.summarise(reviewFor, seat, entry.conceded ? null : points)

  const start = thousandths(summary.start - 50)
  const yours = thousandths(-summary.yourCost)
  const theirs = thousandths(summary.theirCost)
  const end = thousandths(summary.end - 50)
  const conceded = thousandths(points - 50) - end
  const causes = { start, luck: end - start - yours - theirs, yours, theirs, conceded }
  const accuracy = summary.accuracy === null ? null : Math.round(summary.accuracy)
  return {
    // Format 1 kept these two figures and no more, and they stay as the totals have them.
    review: entry.review ?? { accuracy, luck: luckOf(chanceCauses, causes) },
    causes: CAUSES.map((cause) => causes[cause]),
    ...costliestMistake(game, entry, own),
  }
}
