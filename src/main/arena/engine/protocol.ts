import type { ScriptResult } from '../../../shared/arena/types'
import type { Result, Series } from '../../../shared/table/results'
import { other, type Seat } from '../../../shared/table/seats'
import type { Tally } from '../../../shared/table/tally'

export function scoreOf({ wins, draws }: Series, seat: Seat): Tally {
  return { wins: wins[seat], draws, losses: wins[other(seat)] }
}

/** The series includes the game just played. */
export function scriptResult({ winner, points }: Result, series: Series, seat: Seat): ScriptResult {
  return {
    outcome: winner === null ? 'draw' : winner === seat ? 'win' : 'loss',
    points: points[seat],
    opponentPoints: points[other(seat)],
    score: scoreOf(series, seat),
  }
}
