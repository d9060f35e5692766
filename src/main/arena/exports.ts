import type {
  BotReport,
  BotSummary,
  MatchOutcome,
  MatchSummary,
  TournamentMatch,
} from '../../shared/arena/types'
import { gamesIn } from '../../shared/table/tally'
import { toCsv, type CsvRow } from '../platform/csv'
import { dateColumn, workbookChunks, type Column } from '../platform/sheet'
import type { Contest } from './contest/contest'
import { describeRejection } from './rejection-text'

/** What an export holds beyond the results. Without `times`, the same seed gives the same export. */
export interface ExportOptions {
  log?: boolean
  times?: boolean
}

function botData(bot: BotSummary & Partial<BotReport>, include: ExportOptions): object {
  const { name, builtIn, faults, log, thinking } = bot
  return { name, builtIn, faults, ...(include.log && { log }), ...(include.times && { thinking }) }
}

/** A match for `JSON.stringify`, counted for the first bot. */
function matchData(match: MatchSummary, include: ExportOptions): object {
  const { game, seed, fairDeals, games, wins, draws, losses, winner, forfeited, edge, verdict, bots } = match
  return {
    stoppedEarly: match.stoppedEarly,
    game,
    seed,
    fairDeals,
    games,
    wins,
    draws,
    losses,
    faults: bots.map((bot) => bot.faults.length),
    winner,
    forfeit: forfeited.includes(true),
    edge,
    verdict,
    level: match.level,
    bots: bots.map((bot) => botData(bot, include)),
  }
}

/** A contest's matches, with their bots' logs if those are to be included. */
export async function matchesOf(contest: Contest, include: ExportOptions): Promise<TournamentMatch[]> {
  const { matches } = contest
  if (!include.log) return matches
  for (const [index, match] of matches.entries()) match.bots = (await contest.matchReport(index)).bots
  return matches
}

/** A match or a tournament for `JSON.stringify`. */
export async function contestData(contest: Contest, include: ExportOptions): Promise<object> {
  const matches = await matchesOf(contest, include)
  if (contest.plan.kind === 'match' && matches[0]) return matchData(matches[0], include)
  const { game, seed, names, standings, crossTable, identical, rejected } = contest.summary()
  return {
    stoppedEarly: contest.isFinished ? undefined : true,
    game,
    seed,
    names,
    rejected: rejected.map((entry) => ({
      name: entry.name,
      path: entry.path,
      reason: describeRejection(entry),
    })),
    identical,
    standings,
    crossTable,
    matches: matches.map((match) => ({ contestants: match.contestants, ...matchData(match, include) })),
  }
}

const SCORE_COLUMNS = ['games', 'wins', 'draws', 'losses', 'edge', 'edge_low', 'edge_high']

function scoreCells(row: Pick<MatchOutcome, 'wins' | 'draws' | 'losses' | 'edge'>): CsvRow {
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
function withEarlyStop(rows: readonly CsvRow[], { isFinished, plan }: Contest): readonly CsvRow[] {
  const note = rows[0].map((_, column) => (column === 0 ? `stopped early (seed ${plan.seed})` : null))
  return isFinished ? rows : [...rows, note]
}

/** One row a match: a single match, or a tournament's cross table. */
export function matchesCsv(contest: Contest): string {
  const rows = [
    ['bot', 'opponent', ...SCORE_COLUMNS, 'verdict', 'faults', 'opponent_faults', 'seed'],
    ...contest.matches.map((match) => [
      ...match.bots.map((bot) => bot.name),
      ...scoreCells(match),
      match.verdict,
      ...match.bots.map((bot) => bot.faults.length),
      match.seed,
    ]),
  ]
  return toCsv(withEarlyStop(rows, contest))
}

function standingsRows(contest: Contest): readonly CsvRow[] {
  const rows = [
    ['place', 'bot', 'points', ...SCORE_COLUMNS, 'faults', 'forfeits'],
    ...contest
      .summary()
      .standings.map((row) => [
        row.place,
        row.name,
        row.points,
        ...scoreCells(row),
        row.faults,
        row.forfeits,
      ]),
  ]
  return withEarlyStop(rows, contest)
}

export function standingsCsv(contest: Contest): string {
  return toCsv(standingsRows(contest))
}

/** The CSV's table, with the contest's date on each row. */
export function standingsWorkbook(contest: Contest): AsyncIterable<Uint8Array> {
  const [headers, ...rows] = standingsRows(contest)
  const columns = headers.map(String).map((header): Column => {
    if (header === 'bot') return { header, width: 28 }
    return header.startsWith('edge') ? { header, numFmt: '0.00%' } : { header }
  })
  const played = new Date(contest.plan.date)
  return workbookChunks(
    'Standings',
    [...columns, dateColumn('played')],
    rows.map((row) => [...row, played]),
  )
}

/** `contestData` as JSON, a match at a time, so that a large export does not block the main process. */
export function* jsonChunks(data: object): Iterable<string> {
  const { matches, ...results } = data as { matches?: object[] }
  if (!matches) return yield `${JSON.stringify(data)}\n`
  yield `${JSON.stringify(results).slice(0, -1)},"matches":[`
  for (const [index, match] of matches.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(match)}`
  yield ']}\n'
}
