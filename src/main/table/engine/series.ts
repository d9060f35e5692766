import type { Series } from '../../../shared/table/results'
import { other, pairFor, type Seat } from '../../../shared/table/seats'

export function newSeries(opener: Seat): Series {
  return { opener, wins: [0, 0], draws: 0 }
}

export function gamesPlayed({ wins, draws }: Series): number {
  return wins[0] + wins[1] + draws
}

/** The first move alternates from game to game. */
export function nextFirst(series: Series): Seat {
  return gamesPlayed(series) % 2 === 0 ? series.opener : other(series.opener)
}

export function withGame({ opener, wins, draws }: Series, winner: Seat | null): Series {
  if (winner === null) return { opener, wins, draws: draws + 1 }
  return { opener, wins: pairFor(winner, wins[winner] + 1, wins[other(winner)]), draws }
}

export function leader({ wins }: Pick<Series, 'wins'>): Seat | null {
  if (wins[0] === wins[1]) return null
  return wins[0] > wins[1] ? 0 : 1
}
