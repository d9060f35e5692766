import type { Standing } from '../stats/totals-schema'

export interface Level {
  /** The id of its bot. */
  id: string
  /** Measured, on the Elo scale. */
  rating: number
  /** Another bot that plays just as this one does, so that its games count for this level. */
  sameAs?: string
}

/** A game's rated bots, weakest first. Empty if it has none. */
export type Ladder = readonly Level[]

/** The index of the level that a newcomer meets first. Not the lowest, so that a loss has somewhere to lead. */
const NEWCOMER_LEVEL = 1
const NEWCOMER_DEVIATION = 250

export function newStanding(ladder: Ladder): Standing {
  return { rating: ladder[NEWCOMER_LEVEL].rating, deviation: NEWCOMER_DEVIATION, games: 0, beaten: [] }
}

/** The level that a game against this bot counts for. */
export function levelOf(ladder: Ladder, bot: string): Level | undefined {
  return ladder.find(({ id, sameAs }) => bot === id || bot === sameAs)
}

/** The level that gives a player the most even game. */
export function matchedLevel(ladder: Ladder, { rating }: Standing = newStanding(ladder)): Level {
  const gap = (level: Level): number => Math.abs(level.rating - rating)
  return ladder.reduce((best, level) => (gap(level) < gap(best) ? level : best))
}
