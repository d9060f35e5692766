import type { BotReport, MatchOutcome, MatchReport, TournamentReport } from '../../shared/arena/types'
import { gamesIn } from '../../shared/table/tally'
import { toCsv, type CsvRow } from '../platform/csv'

/** What an export holds beyond the results. Without `times`, the same seed gives the same export. */
export interface ExportOptions {
  log?: boolean
  times?: boolean
}

function botData({ name, builtIn, faults, log, thinking }: BotReport, include: ExportOptions): object {
  return { name, builtIn, faults, ...(include.log && { log }), ...(include.times && { thinking }) }
}

/** A match for `JSON.stringify`, counted for the first bot. */
export function matchData(report: MatchReport, include: ExportOptions): object {
  const { game, seed, games, wins, draws, losses, winner, forfeited, edge, verdict, bots } = report
  return {
    stoppedEarly: report.stoppedEarly,
    game,
    seed,
    games,
    wins,
    draws,
    losses,
    faults: bots.map((bot) => bot.faults.length),
    winner,
    forfeit: forfeited.includes(true),
    edge,
    verdict,
    bots: bots.map((bot) => botData(bot, include)),
  }
}

/** A tournament for `JSON.stringify`. */
export function tournamentData({ matches, ...results }: TournamentReport, include: ExportOptions): object {
  return {
    ...results,
    matches: matches.map((match) => ({ contestants: match.contestants, ...matchData(match, include) })),
  }
}

const SCORE_COLUMNS = ['games', 'wins', 'draws', 'losses', 'edge', 'edge_low', 'edge_high']

function scoreCells(row: Omit<MatchOutcome, 'games' | 'verdict'>): CsvRow {
  const { value, low, high } = row.edge
  return [
    gamesIn(row),
    row.wins,
    row.draws,
    row.losses,
    ...[value, low, high].map((edge) => +edge.toFixed(6)),
  ]
}

/** A contest that was cut short says so in a last row, as wide as the others. */
function contestCsv(rows: readonly CsvRow[], { stoppedEarly, seed }: MatchReport | TournamentReport): string {
  const note = rows[0].map((_, column) => (column === 0 ? `stopped early (seed ${seed})` : null))
  return toCsv(stoppedEarly ? [...rows, note] : rows)
}

/** One row a match: a single match, or a tournament's cross table. */
export function matchesCsv(matches: readonly MatchReport[]): string {
  const rows = [
    ['bot', 'opponent', ...SCORE_COLUMNS, 'verdict', 'faults', 'opponent_faults', 'seed'],
    ...matches.map((match) => [
      ...match.bots.map((bot) => bot.name),
      ...scoreCells(match),
      match.verdict,
      ...match.bots.map((bot) => bot.faults.length),
      match.seed,
    ]),
  ]
  return contestCsv(rows, matches[0])
}

export function standingsCsv(report: TournamentReport): string {
  const rows = [
    ['place', 'bot', 'points', ...SCORE_COLUMNS, 'faults', 'forfeits'],
    ...report.standings.map((row) => [
      row.place,
      row.name,
      row.points,
      ...scoreCells(row),
      row.faults,
      row.forfeits,
    ]),
  ]
  return contestCsv(rows, report)
}
