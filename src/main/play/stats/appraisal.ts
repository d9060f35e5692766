// What a game's review says of one seat's luck and skill, and how that joins their totals.
import type { Review as RoundReview } from '../../../shared/blackjack'
import type { Transcript } from '../../../shared/games'
import { bySeat, other, type Pair, type Seat } from '../../../shared/seats'
import { CAUSES, fortuneOf, HALVES, ONE_WIN, outcomeFor } from '../../../shared/stats'
import type { Profile } from '../../../shared/stored/profile'
import type { GameRecord } from '../../../shared/stored/record'
import type { Skill } from '../../../shared/stored/totals'
import { withValue } from '../../../shared/trend'
import type { TableThread } from '../../jobs/table/tasks'
import { scopesOf } from '../ledger'

/** In the reviews' own points, where a win is 100. */
interface Reading {
  start: number
  yourCost: number
  theirCost: number
  /** The chances where play stopped. */
  end: number
  accuracy: number | null
}

export interface Appraisal {
  causes: Skill['causes']
  accuracy: number | null
}

async function readDuel(thread: TableThread, record: GameRecord, seat: Seat): Promise<Reading> {
  const { kind, id } = record.seats[other(seat)]
  const transcript = record.transcript as Transcript<'duel'>
  const review = await thread.call('duelReview', { transcript, seat, opponent: kind === 'bot' ? id : null })
  return { ...review.totals, accuracy: review.accuracy.yours }
}

function costOf({ decisions }: RoundReview): number {
  return decisions.reduce((sum, { cost }) => sum + cost, 0)
}

async function readRound(thread: TableThread, record: GameRecord, seat: Seat): Promise<Reading> {
  const transcript = record.transcript as Transcript<'blackjack'>
  const yours = await thread.call('blackjackReview', { transcript, seat })
  const theirs = await thread.call('blackjackReview', { transcript, seat: other(seat) })
  const { expected: start, decisions, mistakes } = yours
  const [yourCost, theirCost] = [costOf(yours), costOf(theirs)]
  // A round that was given up has no showdown for luck to show in.
  const end = record.conceded ? start - yourCost + theirCost : pointsOf(record, seat)
  const accuracy = decisions.length > 0 ? 100 * (1 - mistakes.length / decisions.length) : null
  return { start, yourCost, theirCost, end, accuracy }
}

function pointsOf({ result }: GameRecord, seat: Seat): number {
  return 50 * HALVES[outcomeFor(seat, result.winner)]
}

function thousandths(points: number): number {
  // Adding 0 turns −0 into 0, which is how it would be stored.
  return Math.round((points * ONE_WIN) / 100) + 0
}

async function appraiseSeat(thread: TableThread, record: GameRecord, seat: Seat): Promise<Appraisal> {
  const reading = await (record.game === 'duel' ? readDuel : readRound)(thread, record, seat)
  const start = thousandths(reading.start - 50)
  const yours = thousandths(-reading.yourCost)
  const theirs = thousandths(reading.theirCost)
  const end = thousandths(reading.end - 50)
  const conceded = thousandths(pointsOf(record, seat) - 50) - end
  return {
    causes: { start, luck: end - start - yours - theirs, yours, theirs, conceded },
    accuracy: reading.accuracy === null ? null : Math.round(reading.accuracy),
  }
}

/** The reviews are asked for one by one, so that a bot's move never waits behind more than one. */
export async function appraise(thread: TableThread, record: GameRecord): Promise<Pair<Appraisal | null>> {
  const appraisals: [Appraisal | null, Appraisal | null] = [null, null]
  for (const seat of record.owners) appraisals[seat] = await appraiseSeat(thread, record, seat)
  return appraisals
}

function add(skill: Skill, { causes, accuracy }: Appraisal, fortune: number): void {
  for (const cause of CAUSES) skill.causes[cause] += causes[cause]
  const result = CAUSES.reduce((sum, cause) => sum + causes[cause], 0)
  skill.results = withValue(skill.results, result)
  skill.fortunes = withValue(skill.fortunes, fortune)
  skill.swing += fortune ** 2
  if (accuracy !== null) skill.accuracy = withValue(skill.accuracy, accuracy)
}

/** Adds a game's appraisals to the totals of those who still own it, and marks it as done. */
export function enterAppraisals(
  profile: Profile,
  record: GameRecord,
  appraisals: Pair<Appraisal | null>,
): void {
  record.appraised = bySeat((seat) => {
    const appraisal = appraisals[seat]
    const player = profile.players.find(({ id }) => id === record.seats[seat].id)
    if (!appraisal || !player || !record.owners.includes(seat)) return null
    const fortune = fortuneOf(record.game, appraisal.causes)
    const { figures } = player.totals[record.game]
    for (const scope of scopesOf(record, seat)) add(figures[scope].skill, appraisal, fortune)
    return { accuracy: appraisal.accuracy, fortune }
  })
}
