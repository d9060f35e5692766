import * as z from 'zod'
import { GAME_IDS } from '../games'
import { recordOf } from '../platform/collections'
import { count } from '../platform/schemas'
import { occupant } from '../table/schemas'
import { addTallies, OUTCOMES } from '../table/tally'
import { CAUSES, SCOPES, TALLY_KINDS } from './categories'
import { emptyTrend } from './trend'
import { trend } from './trend-schema'

/** Exceeds the number of other players plus built-in bots, so that none of those is merged into `others`. */
export const RIVALRIES_KEPT = 40
export const LATEST_KEPT = 20

const outcome = z.enum(OUTCOMES)
const tally = z.record(outcome, count)

/** Games by scope, and the matches that they made up. */
const tallies = z.record(z.enum(TALLY_KINDS), tally)

const rivalry = z.object({ opponent: occupant, tallies })

const streaks = z.object({
  /** Wins in a row, or losses in a row as a negative number. A draw ends either. */
  current: z.int(),
  wins: count,
  losses: count,
  /** Oldest first. */
  latest: z.array(outcome).max(LATEST_KEPT),
})

/** How often each number of points came up. */
const histogram = z.record(z.string().regex(/^-?\d{1,2}$/), count)

/** What the games' reviews add up to, in thousandths of a win. */
const skill = z.object({
  causes: z.record(z.enum(CAUSES), z.int()),
  /** Each game's result minus a draw, and the part of that which was luck. */
  results: trend,
  fortunes: trend,
  /** The sum of the squares of each game's luck, which estimates the variance of their sum. */
  swing: count,
  /** A percentage for each game that held a choice. */
  accuracy: trend,
})

const figures = z.object({
  first: tally,
  second: tally,
  /** 2 for a win, 1 for a draw and 0 for a loss. */
  form: trend,
  /** Of the games that were played out with no bust: the player's lead, and their own points. */
  margins: histogram,
  points: histogram,
  busts: z.object({ own: count, theirs: count }),
  skill,
})

/** A player's place on a game's ladder, from their games against it without the coach. */
const standing = z.object({
  rating: z.number().min(-1e4).max(1e4),
  /** The rating's uncertainty, as a standard deviation. */
  deviation: z.number().positive().max(1e4),
  games: count,
  /** The ids of the levels, in the order of the first win over each. */
  beaten: z.array(z.string().max(64)).max(RIVALRIES_KEPT),
  /** What the latest of those games did, for the result that has this stamp. */
  latest: z.object({ stamp: z.string().max(64), change: z.int(), firstWin: z.boolean() }).optional(),
})

const gameTotals = z.object({
  /** The least recently played comes first. */
  rivalries: z.array(rivalry).max(RIVALRIES_KEPT),
  /** The sum over the opponents that were dropped from `rivalries`. */
  others: tallies,
  streaks: z.record(z.enum(TALLY_KINDS), streaks),
  figures: z.record(z.enum(SCOPES), figures),
  /** Absent until the first rated game. */
  standing: standing.optional(),
})

/** A player's lifetime figures. Their size does not grow with the number of games. */
export const totals = z.object(recordOf(GAME_IDS, () => gameTotals))

export type Tallies = z.infer<typeof tallies>
export type Rivalry = z.infer<typeof rivalry>
export type Streaks = z.infer<typeof streaks>
export type Histogram = z.infer<typeof histogram>
export type Skill = z.infer<typeof skill>
export type Figures = z.infer<typeof figures>
export type Standing = z.infer<typeof standing>
export type GameTotals = z.infer<typeof gameTotals>
export type Totals = z.infer<typeof totals>

export function emptyTallies(): Tallies {
  return recordOf(TALLY_KINDS, () => addTallies())
}

function emptyFigures(): Figures {
  return {
    first: addTallies(),
    second: addTallies(),
    form: emptyTrend(),
    margins: {},
    points: {},
    busts: { own: 0, theirs: 0 },
    skill: {
      causes: recordOf(CAUSES, () => 0),
      results: emptyTrend(),
      fortunes: emptyTrend(),
      swing: 0,
      accuracy: emptyTrend(),
    },
  }
}

export function emptyGameTotals(): GameTotals {
  return {
    rivalries: [],
    others: emptyTallies(),
    streaks: recordOf(TALLY_KINDS, () => ({ current: 0, wins: 0, losses: 0, latest: [] })),
    figures: recordOf(SCOPES, emptyFigures),
  }
}

export function emptyTotals(): Totals {
  return recordOf(GAME_IDS, emptyGameTotals)
}
