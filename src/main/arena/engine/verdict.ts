import type { Edge, MatchOutcome, StrengthVerdict } from '../../../shared/arena/types'
import type { Pair } from '../../../shared/table/seats'
import { gamesIn, reversed, type Tally } from '../../../shared/table/tally'

/** The chance that an interval leaves out the true edge. */
const ERROR_RATE = 0.05
const Z_95 = 1.959964
/** Added to both the wins and the losses. Without them a clean sweep of three games would claim certainty. */
const PSEUDO_GAMES = 1.5
/** The continuity correction, in games: a lead is a whole number, and the normal distribution is continuous. */
const CONTINUITY = 1.5
/** Any value keeps the error rate. This one gives the narrowest intervals where most matches are decided. */
const MIXTURE_VARIANCE = 100

const REVERSED: Partial<Record<StrengthVerdict, StrengthVerdict>> = {
  stronger: 'weaker',
  weaker: 'stronger',
  'won-by-forfeit': 'lost-by-forfeit',
  'lost-by-forfeit': 'won-by-forfeit',
}

/** A tally, with the sum of the squared leads over each two games, in which each bot moved first once. */
export interface PairedTally extends Tally {
  pairSquares: number
}

function edgeAround(score: Tally, centre: number, margin: number): Edge {
  return {
    value: (score.wins - score.losses) / Math.max(1, gamesIn(score)),
    low: Math.max(-1, centre - margin),
    high: Math.min(1, centre + margin),
  }
}

/** A normal interval, with pseudo-games and a continuity correction so that it covers 95% in short matches too. */
function normalEdge(score: Tally, squares: number, gamesPerSquare: number): Edge {
  const games = gamesIn(score) + 2 * PSEUDO_GAMES
  const centre = (score.wins - score.losses) / games
  const variance = (squares + 2 * PSEUDO_GAMES * gamesPerSquare) / games - gamesPerSquare * centre ** 2
  return edgeAround(score, centre, Z_95 * Math.sqrt(variance / games) + CONTINUITY / games)
}

/** For a fixed number of games, each with a deal of its own. */
export function edgeOf(score: Tally): Edge {
  return normalEdge(score, score.wins + score.losses, 1)
}

/** For a fixed number of games with fair deals. The luck of a deal mostly cancels between its two games. */
export function pairedEdgeOf(score: PairedTally): Edge {
  return normalEdge(score, score.pairSquares, 2)
}

/**
 * An interval that holds the true edge at every length at once, 95 times in 100, so a match may stop whenever it
 * likes what it sees. It is Robbins's normal mixture confidence sequence, with the variance taken from the games.
 */
export function sequentialEdgeOf(score: PairedTally): Edge {
  const games = Math.max(1, gamesIn(score))
  const centre = (score.wins - score.losses) / games
  const variance = Math.max(0, score.pairSquares - 2 * games * centre ** 2) + MIXTURE_VARIANCE
  const bound = Math.sqrt(variance * Math.log(variance / (MIXTURE_VARIANCE * ERROR_RATE ** 2)))
  return edgeAround(score, centre, bound / games)
}

function verdictOf({ low, high }: Edge, [mine, theirs]: Pair<boolean>): StrengthVerdict {
  if (mine) return theirs ? 'both-forfeited' : 'lost-by-forfeit'
  if (theirs) return 'won-by-forfeit'
  if (low > 0) return 'stronger'
  return high < 0 ? 'weaker' : 'too-close'
}

/** `forfeited` has the side that the score is counted for first. */
export function matchOutcomeOf(
  score: Tally,
  edge: Edge,
  forfeited: Pair<boolean>,
  levelMargin: number,
): MatchOutcome {
  const { wins, draws, losses } = score
  const verdict = verdictOf(edge, forfeited)
  const level = verdict === 'too-close' && -edge.low < levelMargin && edge.high < levelMargin
  return { games: gamesIn(score), wins, draws, losses, edge, verdict, level }
}

export function isDecided({ verdict, level }: MatchOutcome): boolean {
  return verdict !== 'too-close' || level
}

/** Leaves out whatever else a match holds. */
export function outcomeOf({ games, wins, draws, losses, edge, verdict, level }: MatchOutcome): MatchOutcome {
  return { games, wins, draws, losses, edge, verdict, level }
}

/** The same match from the other side. */
export function reversedOutcome(outcome: MatchOutcome): MatchOutcome {
  const { games, edge, verdict, level } = outcome
  return {
    games,
    ...reversed(outcome),
    // Subtracting keeps an edge of 0 from becoming −0.
    edge: { value: 0 - edge.value, low: -edge.high, high: -edge.low },
    verdict: REVERSED[verdict] ?? verdict,
    level,
  }
}
