// Glicko, with every game as a rating period, against levels whose own ratings are taken as exact.
import type { GameId } from '../../shared/games'
import type { Standing } from '../../shared/stats/totals-schema'
import { levelOf, type Level } from '../../shared/table/ladder'
import type { Occupant } from '../../shared/table/schemas'
import type { Outcome } from '../../shared/table/tally'
import { gameOf } from '../games'

/** Turns rating points into the logarithm of the odds: 400 points are odds of 10 to 1. */
const LOG_ODDS_A_POINT = Math.LN10 / 400
/** How far a player's strength may move from one game to the next. It keeps the rating following them. */
const DRIFT = 22

export function expectedScore(rating: number, opponent: number): number {
  return 1 / (1 + Math.exp(LOG_ODDS_A_POINT * (opponent - rating)))
}

/** The level of the game's ladder that a game against this opponent counts for, if any. */
export function levelAgainst(game: GameId, { kind, id }: Occupant): Level | undefined {
  return kind === 'bot' ? levelOf(gameOf(game).ladder ?? [], id) : undefined
}

export function withRatedGame(standing: Standing, level: Level, outcome: Outcome): Standing {
  const score = outcome === 'wins' ? 1 : outcome === 'draws' ? 0.5 : 0
  const { rating, deviation, games, beaten } = standing
  const expected = expectedScore(rating, level.rating)
  const information = LOG_ODDS_A_POINT * LOG_ODDS_A_POINT * expected * (1 - expected)
  const variance = 1 / (1 / (deviation * deviation + DRIFT * DRIFT) + information)
  return {
    rating: rating + LOG_ODDS_A_POINT * variance * (score - expected),
    deviation: Math.sqrt(variance),
    games: games + 1,
    beaten: score === 1 && !beaten.includes(level.id) ? [...beaten, level.id] : beaten,
  }
}
