// What a game's review says of one seat's luck and skill, and how that is added to their totals.
import type { GameId, Review } from '../../shared/games'
import { sumBy } from '../../shared/platform/collections'
import type { Profile } from '../../shared/players/profile-schema'
import { CAUSES, HALF_WINS, luckOf, ONE_WIN } from '../../shared/stats/categories'
import type { GameRecord } from '../../shared/stats/record-schema'
import type { Skill } from '../../shared/stats/totals-schema'
import { withValue } from '../../shared/stats/trend'
import { bySeat, other, type Pair, type Seat } from '../../shared/table/seats'
import { outcomeFor } from '../../shared/table/tally'
import { gameOf } from '../games'
import type { ReviewSummary } from '../table/engine/card-game'
import type { TableThread } from '../table/tasks'
import { scopesOf } from './record-results'

export interface SeatReview {
  causes: Skill['causes']
  accuracy: number | null
}

function summaryOf(thread: TableThread, record: GameRecord, seat: Seat): Promise<ReviewSummary> {
  const { game, transcript, seats, conceded } = record
  const reviewFor = (seat: Seat): Promise<Review<GameId>> => {
    const { kind, id } = seats[other(seat)]
    return thread.call('review', { game, transcript, seat, opponent: kind === 'bot' ? id : null })
  }
  return gameOf(game).coach.summarise(reviewFor, seat, conceded ? null : pointsOf(record, seat))
}

function pointsOf({ result }: GameRecord, seat: Seat): number {
  return 50 * HALF_WINS[outcomeFor(seat, result.winner)]
}

function thousandths(points: number): number {
  // Adding 0 turns −0 into 0, which is how it would be stored.
  return Math.round((points * ONE_WIN) / 100) + 0
}

async function reviewSeat(thread: TableThread, record: GameRecord, seat: Seat): Promise<SeatReview> {
  const summary = await summaryOf(thread, record, seat)
  const start = thousandths(summary.start - 50)
  const yours = thousandths(-summary.yourCost)
  const theirs = thousandths(summary.theirCost)
  const end = thousandths(summary.end - 50)
  const conceded = thousandths(pointsOf(record, seat) - 50) - end
  return {
    causes: { start, luck: end - start - yours - theirs, yours, theirs, conceded },
    accuracy: summary.accuracy === null ? null : Math.round(summary.accuracy),
  }
}

/** The reviews are asked for one by one, so that a bot's move never waits behind more than one. */
export async function reviewRecord(
  thread: TableThread,
  record: GameRecord,
): Promise<Pair<SeatReview | null>> {
  const seatReviews: [SeatReview | null, SeatReview | null] = [null, null]
  for (const seat of record.owners) seatReviews[seat] = await reviewSeat(thread, record, seat)
  return seatReviews
}

function addToSkill(skill: Skill, { causes, accuracy }: SeatReview, luck: number): void {
  for (const cause of CAUSES) skill.causes[cause] += causes[cause]
  const result = sumBy(CAUSES, (cause) => causes[cause])
  skill.results = withValue(skill.results, result)
  skill.fortunes = withValue(skill.fortunes, luck)
  skill.swing += luck ** 2
  if (accuracy !== null) skill.accuracy = withValue(skill.accuracy, accuracy)
}

/** Adds a game's reviews to the totals of those who still own it, and marks it as done. */
export function addReviews(profile: Profile, record: GameRecord, seatReviews: Pair<SeatReview | null>): void {
  record.appraised = bySeat((seat) => {
    const seatReview = seatReviews[seat]
    const player = profile.players.find(({ id }) => id === record.seats[seat].id)
    if (!seatReview || !player || !record.owners.includes(seat)) return null
    const luck = luckOf(gameOf(record.game).chanceCauses, seatReview.causes)
    const { figures } = player.totals[record.game]
    for (const scope of scopesOf(record, seat)) addToSkill(figures[scope].skill, seatReview, luck)
    return { accuracy: seatReview.accuracy, fortune: luck }
  })
}
