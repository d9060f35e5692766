// What a finished game or match adds to the profile. It is saved in the same write as the last move.
import type { Profile } from '../../shared/players/profile-schema'
import { HALF_WINS, type Scope, type TallyKind } from '../../shared/stats/categories'
import type { GameRecord } from '../../shared/stats/record-schema'
import { LATEST_KEPT, type Figures, type Histogram, type Streaks } from '../../shared/stats/totals-schema'
import { withValue } from '../../shared/stats/trend'
import { levelOf, newStanding } from '../../shared/table/ladder'
import type { Result } from '../../shared/table/results'
import type { Table } from '../../shared/table/schemas'
import { other, type Seat } from '../../shared/table/seats'
import { outcomeFor, type Outcome } from '../../shared/table/tally'
import { people } from '../../shared/table/types'
import { gameOf } from '../games'
import { playerOf } from '../players/players'
import { stampOf } from '../table/table-view'
import { addRecord } from './history'
import { withRatedGame } from './rating'
import { rivalryWith } from './rivalries'

export function scopesOf({ coached }: GameRecord, seat: Seat): Scope[] {
  return ['all', coached[seat] ? 'coached' : 'unaided']
}

function extendStreaks(streaks: Streaks, outcome: Outcome): void {
  const step = HALF_WINS[outcome] - HALF_WINS.draws
  streaks.current = Math.sign(streaks.current) === step ? streaks.current + step : step
  streaks.wins = Math.max(streaks.wins, streaks.current)
  streaks.losses = Math.max(streaks.losses, -streaks.current)
  if (streaks.latest.push(outcome) > LATEST_KEPT) streaks.latest.shift()
}

function addOutcome(profile: Profile, table: Table, seat: Seat, kinds: TallyKind[], outcome: Outcome): void {
  const totals = playerOf(profile, table.seats[seat].id).totals[table.game]
  const { tallies } = rivalryWith(profile, totals, table.seats[other(seat)])
  for (const kind of kinds) {
    tallies[kind][outcome]++
    extendStreaks(totals.streaks[kind], outcome)
  }
}

function addToHistogram(histogram: Histogram, points: number): void {
  histogram[points] = (histogram[points] ?? 0) + 1
}

function addToFigures(
  figures: Figures,
  { game, transcript, conceded, result }: GameRecord,
  seat: Seat,
): void {
  const outcome = outcomeFor(seat, result.winner)
  figures[transcript.first === seat ? 'first' : 'second'][outcome]++
  figures.form = withValue(figures.form, HALF_WINS[outcome])
  if (conceded) return
  const [own, theirs] = [result.points[seat], result.points[other(seat)]]
  const { isBust, margin } = gameOf(game)
  if (isBust?.(own)) figures.busts.own++
  else if (isBust?.(theirs)) figures.busts.theirs++
  else {
    addToHistogram(figures.margins, margin(own, theirs))
    addToHistogram(figures.points, own)
  }
}

function rate(profile: Profile, table: Table, seat: Seat, outcome: Outcome): void {
  const { ladder = [] } = gameOf(table.game)
  const opponent = table.seats[other(seat)]
  const level = opponent.kind === 'bot' ? levelOf(ladder, opponent.id) : undefined
  if (!level || table.coached[seat]) return
  const totals = playerOf(profile, table.seats[seat].id).totals[table.game]
  const before = totals.standing ?? newStanding(ladder)
  const after = withRatedGame(before, level, HALF_WINS[outcome] / HALF_WINS.wins)
  const change = Math.round(after.rating) - Math.round(before.rating)
  const firstWin = after.beaten.length > before.beaten.length
  totals.standing = { ...after, latest: { stamp: stampOf(table), change, firstWin } }
}

export function recordGame(profile: Profile, table: Table, result: Result): void {
  const { id, game, seats, transcript, conceded, coached } = table
  const owners = people(seats)
  const finishedAt = Date.now()
  const record = {
    id,
    game,
    seats,
    transcript,
    conceded,
    coached,
    finishedAt,
    result,
    owners,
    appraised: null,
  }
  addRecord(profile, record)
  for (const seat of owners) {
    const scopes = scopesOf(record, seat)
    const { figures } = playerOf(profile, seats[seat].id).totals[game]
    const outcome = outcomeFor(seat, result.winner)
    addOutcome(profile, table, seat, scopes, outcome)
    rate(profile, table, seat, outcome)
    for (const scope of scopes) addToFigures(figures[scope], record, seat)
  }
}

export function recordMatch(profile: Profile, table: Table, winner: Seat | null): void {
  for (const seat of people(table.seats))
    addOutcome(profile, table, seat, ['matches'], outcomeFor(seat, winner))
}
