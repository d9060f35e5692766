import type { Edge, MatchOutcome, MatchPlan } from '../../../shared/arena/types'
import type { Pair, Seat } from '../../../shared/table/seats'
import type { ContestRules } from '../../table/engine/card-game'
import {
  edgeOf,
  isDecided,
  matchOutcomeOf,
  pairedEdgeOf,
  sequentialEdgeOf,
  type PairedTally,
} from './verdict'

/** A match with no fixed length is judged after every so many games. It is even, so that no deal is left half played. */
const GAMES_PER_CHECK = 100

type Length = Pick<MatchPlan, 'games' | 'learners' | 'fairDeals'>

/** The score of a match, counted for seat 0, and whether it has had games enough. */
export class MatchScore implements PairedTally {
  games = 0
  wins = 0
  draws = 0
  losses = 0
  pairSquares = 0
  private firstOfPair = 0

  constructor(
    private readonly length: Length,
    private readonly rules: ContestRules,
  ) {}

  get isComplete(): boolean {
    const { games, length, rules } = this
    if (length.games !== null) return games >= length.games
    if (games % GAMES_PER_CHECK !== 0 || games < rules.minGames) return false
    const outcome = this.outcome()
    return isDecided(outcome) && (games >= rules.defaultGames || !this.learnerMayCatchUp(outcome))
  }

  add(winner: Seat | null): void {
    if (winner === null) this.draws++
    else if (winner === 0) this.wins++
    else this.losses++
    const lead = winner === null ? 0 : 1 - 2 * winner
    const startsPair = this.games++ % 2 === 0
    // A game whose pair is still to come counts as a pair by itself.
    this.pairSquares += startsPair ? lead ** 2 : (this.firstOfPair + lead) ** 2 - this.firstOfPair ** 2
    this.firstOfPair = lead
  }

  outcome(forfeited: Pair<boolean> = [false, false]): MatchOutcome {
    return matchOutcomeOf(this, this.edge(), forfeited, this.rules.levelMargin)
  }

  private learnerMayCatchUp({ verdict }: MatchOutcome): boolean {
    const [first, second] = this.length.learners ?? [false, false]
    return (first && verdict !== 'stronger') || (second && verdict !== 'weaker')
  }

  private edge(): Edge {
    if (this.length.games === null) return sequentialEdgeOf(this)
    return this.length.fairDeals ? pairedEdgeOf(this) : edgeOf(this)
  }
}
