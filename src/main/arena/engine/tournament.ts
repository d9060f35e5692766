import type {
  StandingsRow,
  TournamentMatch,
  TournamentPlan,
  TournamentReport,
} from '../../../shared/arena/types'
import { sumBy } from '../../../shared/platform/collections'
import { other, type Pair, type Seat } from '../../../shared/table/seats'
import { addTallies, type Tally } from '../../../shared/table/tally'
import { Random } from '../../platform/random'
import { namesOf } from './names'
import { edgeOf, matchOutcomeOf, reversed } from './verdict'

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
export function totalTallies(count: number, matches: readonly (Tally & Pairing)[]): Tally[] {
  const scores = Array.from({ length: count }, (): Tally[] => [])
  for (const match of matches) {
    scores[match.contestants[0]].push(match)
    scores[match.contestants[1]].push(reversed(match))
  }
  return scores.map((own) => addTallies(...own))
}

function matchPoints({ winner, forfeited }: TournamentMatch, seat: Seat): number {
  if (forfeited[seat]) return 0
  return winner === null ? 0.5 : Number(winner === seat)
}

function standingsOf(names: readonly string[], matches: readonly TournamentMatch[]): StandingsRow[] {
  const rows = totalTallies(names.length, matches).map((score, contestant) => {
    const played = matches.filter((match) => match.contestants.includes(contestant))
    const total = (count: (match: TournamentMatch, seat: Seat) => number): number =>
      sumBy(played, (match) => count(match, match.contestants[0] === contestant ? 0 : 1))
    return {
      contestant,
      name: names[contestant],
      points: total(matchPoints),
      ...score,
      edge: edgeOf(score),
      faults: total((match, seat) => match.bots[seat].faults.length),
      forfeits: total((match, seat) => Number(match.forfeited[seat])),
    }
  })
  type Row = (typeof rows)[number]
  const bestFirst = (a: Row, b: Row): number => b.points - a.points || b.edge.value - a.edge.value
  rows.sort(bestFirst)
  return rows.map((row) => ({ place: rows.findIndex((peer) => bestFirst(peer, row) === 0) + 1, ...row }))
}

function crossTableOf(count: number, matches: readonly TournamentMatch[]): TournamentReport['crossTable'] {
  const cells: TournamentReport['crossTable'] = Array.from({ length: count }, () => Array(count).fill(null))
  matches.forEach((match, index) => {
    const { contestants, forfeited } = match
    const setCell = (seat: Seat, score: Tally): void => {
      const outcome = matchOutcomeOf(score, [forfeited[seat], forfeited[other(seat)]])
      cells[contestants[seat]][contestants[other(seat)]] = { ...outcome, match: index }
    }
    setCell(0, match)
    setCell(1, reversed(match))
  })
  return cells
}

export function tournamentReport(plan: TournamentPlan, matches: TournamentMatch[]): TournamentReport {
  const names = namesOf(plan.contestants)
  return {
    game: plan.game,
    seed: plan.seed,
    names,
    standings: standingsOf(names, matches),
    crossTable: crossTableOf(names.length, matches),
    matches,
  }
}
