import type { Edge, MatchOutcome, StrengthVerdict } from '../../../shared/arena/types'
import type { Pair } from '../../../shared/table/seats'
import { gamesIn, type Tally } from '../../../shared/table/tally'

const Z_95 = 1.959964
/** Added to both the wins and the losses. Without them a clean sweep of three games would claim certainty. */
const PSEUDO_GAMES = 1.5
/** The continuity correction, in games: a lead is a whole number, and the normal distribution is continuous. */
const CONTINUITY = 1.5

export function reversed({ wins, draws, losses }: Tally): Tally {
  return { wins: losses, draws, losses: wins }
}

/** A normal interval, with pseudo-games and a continuity correction so that it covers 95% in short matches too. */
export function edgeOf(score: Tally): Edge {
  const lead = score.wins - score.losses
  const games = gamesIn(score) + 2 * PSEUDO_GAMES
  const centre = lead / games
  const variance = (score.wins + score.losses + 2 * PSEUDO_GAMES) / games - centre ** 2
  const margin = Z_95 * Math.sqrt(variance / games) + CONTINUITY / games
  return {
    value: lead / Math.max(1, gamesIn(score)),
    low: Math.max(-1, centre - margin),
    high: Math.min(1, centre + margin),
  }
}

function verdictOf({ low, high }: Edge, [mine, theirs]: Pair<boolean>): StrengthVerdict {
  if (mine) return theirs ? 'both-forfeited' : 'lost-by-forfeit'
  if (theirs) return 'won-by-forfeit'
  if (low > 0) return 'stronger'
  return high < 0 ? 'weaker' : 'too-close'
}

/** `forfeited` has the side that the score is counted for first. */
export function matchOutcomeOf(score: Tally, forfeited: Pair<boolean>): MatchOutcome {
  const { wins, draws, losses } = score
  const edge = edgeOf(score)
  return { games: gamesIn(score), wins, draws, losses, edge, verdict: verdictOf(edge, forfeited) }
}
