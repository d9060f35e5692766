import {
  isForfeit,
  type CrossTable,
  type Edge,
  type MatchOutcome,
  type StandingsRow,
  type StrengthVerdict,
  type TournamentMatch,
} from '../../../shared/arena/types'
import { sum, sumBy } from '../../../shared/platform/collections'
import { addTallies } from '../../../shared/table/tally'
import { edgeOf, outcomeOf, reversedOutcome } from './verdict'

/** A lead that luck could explain earns no more than a draw. */
const POINTS: Record<StrengthVerdict, number> = {
  stronger: 1,
  'won-by-forfeit': 1,
  'too-close': 0.5,
  weaker: 0,
  'lost-by-forfeit': 0,
  'both-forfeited': 0,
}

export function crossTableOf(count: number, matches: readonly TournamentMatch[]): CrossTable {
  const cells: CrossTable = Array.from({ length: count }, () => Array(count).fill(null))
  matches.forEach((played, match) => {
    const [a, b] = played.contestants
    cells[a][b] = { ...outcomeOf(played), match }
    cells[b][a] = { ...reversedOutcome(played), match }
  })
  return cells
}

/**
 * Every opponent counts alike, however long its match was. Forfeits are left out, since their few games say little.
 * Matches on the same deals share their luck, so it does not average out between them.
 */
function meanEdge(outcomes: readonly MatchOutcome[], sameDeals: boolean): Edge {
  // Sorted, so that the same edges in another order give the same sums, to the last digit.
  const edges = outcomes.flatMap((outcome) => (isForfeit(outcome) ? [] : [outcome.edge]))
  edges.sort((a, b) => a.value - b.value || a.low - b.low)
  if (edges.length === 0) return edgeOf(addTallies(...outcomes))
  const value = sumBy(edges, (edge) => edge.value) / edges.length
  const marginTo = (end: 'low' | 'high'): number => {
    const margins = edges.map((edge) => Math.abs(edge[end] - edge.value))
    return (sameDeals ? sum(margins) : Math.hypot(...margins)) / edges.length
  }
  return { value, low: value - marginTo('low'), high: value + marginTo('high') }
}

/** Places go by points alone. Within a place, the larger edge is listed first. */
export function standingsOf(
  names: readonly string[],
  matches: readonly TournamentMatch[],
  sameDeals: boolean,
): StandingsRow[] {
  const rows = crossTableOf(names.length, matches).map((cells, contestant) => {
    const played = cells.filter((cell) => cell !== null)
    const total = (count: (match: TournamentMatch, seat: number) => number): number =>
      sumBy(played, ({ match }) => count(matches[match], matches[match].contestants.indexOf(contestant)))
    return {
      contestant,
      name: names[contestant],
      points: sumBy(played, ({ verdict }) => POINTS[verdict]),
      matches: played.length,
      ...addTallies(...played),
      edge: meanEdge(played, sameDeals),
      faults: total(({ bots }, seat) => bots[seat].faults.length),
      forfeits: total(({ forfeited }, seat) => Number(forfeited[seat])),
    }
  })
  rows.sort((a, b) => b.points - a.points || b.edge.value - a.edge.value)
  return rows.map((row) => ({ place: rows.findIndex(({ points }) => points === row.points) + 1, ...row }))
}
