import type { ScriptResult } from '../../../shared/arena/types'
import type { Result, Series } from '../../../shared/table/results'
import { other, type Seat } from '../../../shared/table/seats'
import { outcomeFor, type Tally } from '../../../shared/table/tally'

const SCRIPT_OUTCOMES = { wins: 'win', draws: 'draw', losses: 'loss' } as const

function tallyOf({ wins, draws }: Series, seat: Seat): Tally {
  return { wins: wins[seat], draws, losses: wins[other(seat)] }
}

/** The series includes the game just played. */
export function scriptResult({ winner, points }: Result, series: Series, seat: Seat): ScriptResult {
  return {
    outcome: SCRIPT_OUTCOMES[outcomeFor(seat, winner)],
    points: points[seat],
    opponentPoints: points[other(seat)],
    score: tallyOf(series, seat),
  }
}
