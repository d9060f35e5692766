import type {
  Standing,
  TournamentMatch,
  TournamentOrder,
  TournamentReport,
} from '../../../shared/arena/types'
import { other, type Pair, type Seat } from '../../../shared/table/seats'
import type { Tally } from '../../../shared/table/tally'
import { Random } from '../../platform/random'
import { namesOf } from './names'
import { edgeOf, outcomeOf, reversed } from './verdict'

export interface Pairing {
  contestants: Pair<number>
  seed: number
}

/** Everyone meets everyone once. Each match has a seed of its own, so the order of play changes nothing. */
export function roundRobin(count: number, seed: number): Pairing[] {
  const pairings: Pairing[] = []
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      pairings.push({ contestants: [a, b], seed: new Random(seed, 'match', a, b).word() })
    }
  }
  return pairings
}

/** Each contestant's total, from the scores of matches, which are counted for seat 0. */
export function totalScores(count: number, matches: readonly (Tally & Pairing)[]): Tally[] {
  const totals = Array.from({ length: count }, () => ({ wins: 0, draws: 0, losses: 0 }))
  const add = (total: Tally, score: Tally): void => {
    total.wins += score.wins
    total.draws += score.draws
    total.losses += score.losses
  }
  for (const match of matches) {
    add(totals[match.contestants[0]], match)
    add(totals[match.contestants[1]], reversed(match))
  }
  return totals
}

function matchPoints({ winner, forfeited }: TournamentMatch, seat: Seat): number {
  if (forfeited[seat]) return 0
  return winner === null ? 0.5 : Number(winner === seat)
}

function standingsOf(names: readonly string[], matches: readonly TournamentMatch[]): Standing[] {
  const rows = totalScores(names.length, matches).map((score, contestant) => {
    const sum = (count: (match: TournamentMatch, seat: Seat) => number): number =>
      matches
        .filter((match) => match.contestants.includes(contestant))
        .reduce((total, match) => total + count(match, match.contestants[0] === contestant ? 0 : 1), 0)
    return {
      contestant,
      name: names[contestant],
      points: sum(matchPoints),
      ...score,
      edge: edgeOf(score),
      faults: sum((match, seat) => match.bots[seat].faults.length),
      forfeits: sum((match, seat) => Number(match.forfeited[seat])),
    }
  })
  type Row = (typeof rows)[number]
  const bestFirst = (a: Row, b: Row): number => b.points - a.points || b.edge.value - a.edge.value
  rows.sort(bestFirst)
  return rows.map((row) => ({ place: rows.findIndex((peer) => bestFirst(peer, row) === 0) + 1, ...row }))
}

function crossTableOf(count: number, matches: readonly TournamentMatch[]): TournamentReport['crossTable'] {
  const table: TournamentReport['crossTable'] = Array.from({ length: count }, () => Array(count).fill(null))
  matches.forEach((match, index) => {
    const { contestants, forfeited } = match
    const enter = (seat: Seat, score: Tally): void => {
      const outcome = outcomeOf(score, [forfeited[seat], forfeited[other(seat)]])
      table[contestants[seat]][contestants[other(seat)]] = { ...outcome, match: index }
    }
    enter(0, match)
    enter(1, reversed(match))
  })
  return table
}

export function tournamentReport(order: TournamentOrder, matches: TournamentMatch[]): TournamentReport {
  const names = namesOf(order.contestants)
  return {
    game: order.game,
    seed: order.seed,
    names,
    standings: standingsOf(names, matches),
    crossTable: crossTableOf(names.length, matches),
    matches,
  }
}
