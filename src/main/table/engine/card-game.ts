import type {
  Advice,
  GameId,
  Habits,
  Leaks,
  Milestone,
  Move,
  Review,
  ScriptState,
  View,
} from '../../../shared/games'
import type { Cause } from '../../../shared/stats/categories'
import type { MatchRules } from '../../../shared/table/game-summary'
import type { Ladder } from '../../../shared/table/ladder'
import type { Transcript } from '../../../shared/table/results'
import type { Seat } from '../../../shared/table/seats'
import type { Outcome } from '../../../shared/table/tally'
import type { BotSpec, ReadResource } from './bot'
import type { Rules } from './rules'

/** A card game's one definition in the main process. The table, the statistics and the arena know only this. */
export interface CardGame<G extends GameId> {
  rules: Rules<G>
  /** From the weakest to the strongest, and then those of the ladder. */
  bots: readonly BotSpec<G>[]
  /** For a game that rates its players. */
  ladder?: Ladder
  /** Null if each game stands alone. */
  matches: MatchRules | null
  /** Up to this many moves tell nobody anything, so a game can be left after them for free. */
  freeMoves: number
  /** By how much a seat leads, from its points and its opponent's. */
  margin(own: number, theirs: number): number
  /** Whether these points lose outright, so that the game has no margin. */
  isBust?(points: number): boolean
  /** The parts of a result that are chance. */
  chanceCauses: readonly Cause[]
  /** For a game with learning bots: their habits once they have seen `seat` play this game. */
  learn?(habits: Habits<G> | undefined, view: View<G>, seat: Seat): Habits<G>
  milestones: readonly MilestoneSpec<G>[]
  arena: ScriptProtocol<G> & ContestRules & LeakFinder<G>
  coach: Coach<G>
}

/** What a player did in a game or a match, with no coach and no head start. */
export interface Achievement {
  isMatch: boolean
  outcome: Outcome
  playedOut: boolean
  /** The player's points and the opponent's. */
  own: number
  theirs: number
  /** In percent, and in thousandths of a win. */
  accuracy: number
  luck: number
  /** The opponent's id if it is a built-in bot, and its level from 1 if it is on the ladder. */
  bot: string | null
  level: number
  /** The games in a row, up to this one, that were won, and that had no mistake. */
  winStreak: number
  soundStreak: number
}

/** It is reached by the first game or match that passes its test. */
export interface MilestoneSpec<G extends GameId> {
  id: Milestone<G>
  isReachedBy(achievement: Achievement): boolean
}

export function isGameWon({ isMatch, outcome }: Achievement): boolean {
  return !isMatch && outcome === 'wins'
}

/** What a user's bot is told in this game, and what it may answer. */
export interface ScriptProtocol<G extends GameId> {
  /** Every move that the game has. */
  answers: readonly Move<G>[]
  state(view: View<G>, seat: Seat): ScriptState<G>
  allows(view: View<G>, seat: Seat, move: Move<G>): boolean
}

/** How the arena compares two bots at this game. */
export interface ContestRules {
  /** The length of a single match, unless one is given. */
  defaultGames: number
  /** The fewest games after which a match with no fixed length may be decided. */
  minGames: number
  /** Two bots are level if their edge is shown to be smaller than this. */
  levelMargin: number
  /** About how long a tournament's matches turn out to be, for the first estimate of its time. */
  typicalGames: number
  /** Whether chance deals the cards, so that tournaments and trials play each deal from both sides. */
  fairDeals: boolean
}

/** A recorded game, and the seat of the bot to be judged. It stops short if a fault ended it. */
export interface SeatedGame<G extends GameId> {
  transcript: Transcript<G>
  seat: Seat
}

/** How the arena prices a bot's habits. It sees only the games, and runs on a worker thread. */
interface LeakFinder<G extends GameId> {
  /** How many of a bot's games to judge: as many as take a fraction of a second. */
  leakSampleGames: number
  findLeaks(games: Iterable<SeatedGame<G>>, readResource: ReadResource): Leaks<G>
}

export interface ReviewRequest<G extends GameId> {
  transcript: Transcript<G>
  seat: Seat
  /** A built-in bot's id, or null for anyone else. */
  opponent: string | null
}

/** One seat's game, on a scale where a win is 100. */
export interface ReviewSummary {
  /** The chances at the start. */
  start: number
  yourCost: number
  theirCost: number
  /** The chances where play stopped. */
  end: number
  /** In percent. Null if no choice mattered. */
  accuracy: number | null
}

/** All but `summarise` run on a worker thread. */
interface Coach<G extends GameId> {
  advise(view: View<G>, seat: Seat, readResource: ReadResource): Advice<G>
  review(request: ReviewRequest<G>, readResource: ReadResource): Review<G>
  /** Whether a player may see the review of a game that was not played out. */
  reviewsUnfinished: boolean
  /** `result` is the seat's 0, 50 or 100, or null if the game was given up. */
  summarise(
    reviewFor: (seat: Seat) => Promise<Review<G>>,
    seat: Seat,
    result: number | null,
  ): Promise<ReviewSummary>
  /** Runs the code once, for a coach whose first answer would be slow. */
  warmUp?(readResource: ReadResource): void
}
