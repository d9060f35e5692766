import {
  isFinished,
  type ContestSummary,
  type DistinctFault,
  type RejectedEntry,
} from '../../../shared/arena/contests'
import {
  ARENA_LIMITS,
  THINKING_BARS_MS,
  type BotLog,
  type BotReport,
  type BotSummary,
  type Edge,
  type MatchOutcome,
  type StrengthVerdict,
  type ThinkingTimes,
  type TournamentMatch,
} from '../../../shared/arena/types'
import { sumBy } from '../../../shared/platform/collections'
import { other, SEATS } from '../../../shared/table/seats'
import { alignColumns } from '../../cli/columns'
import { grouped } from '../../cli/numbers'
import { escapeControls } from '../../platform/escape-controls'
import type { Contest } from '../contest/contest'
import { matchesOf, type ExportOptions } from '../exports'
import { describeFault } from '../problem-text'
import { describeRejection } from '../rejection-text'

const MARKS: Record<StrengthVerdict, string> = {
  stronger: '>',
  weaker: '<',
  'too-close': '~',
  'won-by-forfeit': 'W',
  'lost-by-forfeit': 'F',
  'both-forfeited': 'F',
}
/** With more bots than this, a cross table of intervals is too wide for a terminal. */
const MAX_BOTS_WITH_INTERVALS = 5

export const counted = (number: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(number)} ${number === 1 ? noun : plural}`
const percent = (edge: number): string => `${edge < 0 ? '' : '+'}${(edge * 100).toFixed(2)}%`
const interval = ({ low, high }: Edge): string => `${percent(low)} to ${percent(high)}`
const markOf = ({ verdict, level }: MatchOutcome): string => (level ? '=' : MARKS[verdict])

/** In every list here, the second column holds names. */
const LAYOUT = { leftColumn: 1 }

export function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', `${title}:`, ...lines.map((line) => `  ${line}`)]
}

function logLines({ lines, truncated }: BotLog): string[] {
  const shown = lines.flatMap(({ game, text }) =>
    text.split('\n').map((line) => `${game === 0 ? 'start' : `game ${game}`}: ${escapeControls(line)}`),
  )
  return truncated ? [...shown, '(the log is full; later lines were dropped)'] : shown
}

function timeLines({ requests, meanMs, maxMs, histogram }: ThinkingTimes): string[] {
  const bars = [...THINKING_BARS_MS.map((end) => `up to ${end} ms`), `over ${ARENA_LIMITS.requestMs} ms`]
  return [
    `${counted(requests, 'request')}: ${meanMs.toFixed(3)} ms on average, ${maxMs.toFixed(3)} ms at most`,
    ...alignColumns(
      histogram.map((requests, bar) => [grouped(requests), bars[bar]]),
      LAYOUT,
    ),
  ]
}

function detailSections(
  { log, thinking }: BotSummary & Partial<BotReport>,
  who: string,
  include: ExportOptions,
): string[] {
  return [
    ...section(`Thinking times of ${who}`, include.times && thinking ? timeLines(thinking) : []),
    ...section(`Log of ${who}`, include.log && log ? logLines(log) : []),
  ]
}

function faultSections({ kind, names, contestants }: ContestSummary): string[] {
  const linesOf = (fault: DistinctFault): string[] => {
    const [first, ...rest] = describeFault(fault)
    const against = kind === 'match' ? '' : ` against ${escapeControls(names[fault.opponent])}`
    const often = fault.count === 1 ? 'Once,' : `${grouped(fault.count)} times, first`
    return [`${often}${against} in ${first}`, ...rest]
  }
  return contestants.flatMap(({ name, faults }) => {
    const total = sumBy(faults, ({ count }) => count)
    return section(`${counted(total, 'fault')} of ${escapeControls(name)}`, faults.flatMap(linesOf))
  })
}

export function rejectionLine(entry: RejectedEntry): string {
  const reason = describeRejection(entry)
  return `${escapeControls(entry.path ?? entry.name)}${reason.startsWith('line ') ? ',' : ':'} ${reason}`
}

function verdictLine(match: TournamentMatch, levelMargin: number): string {
  const [a, b] = match.bots.map((bot) => escapeControls(bot.name))
  const tooMany = `more than ${ARENA_LIMITS.faults} faults`
  const verdicts: Record<StrengthVerdict, string> = {
    stronger: `${a} is stronger than ${b}.`,
    weaker: `${a} is weaker than ${b}.`,
    'too-close': `Too close to call after ${counted(match.games, 'game')}.`,
    'won-by-forfeit': `${a} wins by forfeit: ${b} had ${tooMany}.`,
    'lost-by-forfeit': `${a} loses by forfeit: it had ${tooMany}.`,
    'both-forfeited': `Both bots forfeit: each had ${tooMany}.`,
  }
  const level = match.level ? ` They are level, to within ${levelMargin * 100}%.` : ''
  return verdicts[match.verdict] + level
}

function matchLines(summary: ContestSummary, match: TournamentMatch): string[] {
  const { games, wins, draws, losses, edge, seed, fairDeals } = match
  const [a, b] = summary.names.map(escapeControls)
  return [
    `${a} v ${b}: ${counted(games, 'game')} of ${match.game}${fairDeals ? ' with fair deals' : ''}, seed ${seed}`,
    `Won ${grouped(wins)}, drew ${grouped(draws)}, lost ${grouped(losses)}`,
    `Edge ${percent(edge.value)} (95% interval ${interval(edge)})`,
    verdictLine(match, summary.levelMargin),
  ]
}

function standingsLines(summary: ContestSummary): string[] {
  const { standings } = summary
  const rows = [
    ['#', 'Bot', 'Points', 'Won', 'Drew', 'Lost', 'Edge', '95% interval', 'Faults', 'Forfeits'],
    ...standings.map((row) => [
      String(row.place),
      escapeControls(row.name),
      isFinished(summary) ? grouped(row.points) : `${row.points} of ${row.matches}`,
      ...[row.wins, row.draws, row.losses].map(grouped),
      percent(row.edge.value),
      interval(row.edge),
      ...[row.faults, row.forfeits].map(grouped),
    ]),
  ]
  return alignColumns(rows, LAYOUT)
}

function crossTableLines({ standings, crossTable, levelMargin }: ContestSummary): string[] {
  const isCompact = standings.length > MAX_BOTS_WITH_INTERVALS
  const cell = (outcome: MatchOutcome | null): string => {
    if (!outcome) return isCompact ? '.' : ''
    return isCompact ? markOf(outcome) : `${interval(outcome.edge)} ${markOf(outcome)}`
  }
  const rows = [
    ['', '', ...standings.map(({ name }, index) => (isCompact ? String(index + 1) : escapeControls(name)))],
    ...standings.map((row, index) => [
      String(isCompact ? index + 1 : row.place),
      escapeControls(row.name),
      ...standings.map((column) => cell(crossTable[row.contestant][column.contestant])),
    ]),
  ]
  return [
    isCompact
      ? 'Each row against each column, which has the number of its row:'
      : "The row's edge over the column, as a 95% interval:",
    ...alignColumns(rows, LAYOUT),
    `> stronger   < weaker   = level to within ${levelMargin * 100}%   ~ too close to call   W won by forfeit   F forfeited`,
  ]
}

function tournamentLines(summary: ContestSummary): string[] {
  const { game, names, seed, totalGames, identical, rejected } = summary
  const sameSources = identical.map((group) => group.map((index) => escapeControls(names[index])).join(', '))
  return [
    `A ${game} tournament of ${names.length} bots: ${counted(totalGames, 'game')}, seed ${seed}`,
    '',
    ...standingsLines(summary),
    '',
    ...crossTableLines(summary),
    ...section('Identical sources', sameSources),
    ...section('Did not play', rejected.map(rejectionLine)),
  ]
}

export async function describeContest(contest: Contest, include: ExportOptions): Promise<string> {
  const summary = contest.summary()
  const matches = await matchesOf(contest, include)
  const isMatch = summary.kind === 'match' && matches.length > 0
  const details = matches.flatMap(({ bots }) =>
    SEATS.flatMap((seat) => {
      const who = isMatch ? bots[seat].name : `${bots[seat].name} against ${bots[other(seat)].name}`
      return detailSections(bots[seat], escapeControls(who), include)
    }),
  )
  return [
    ...(contest.isFinished ? [] : ['Stopped early. These are the totals so far.']),
    ...(isMatch ? matchLines(summary, matches[0]) : tournamentLines(summary)),
    ...faultSections(summary),
    ...details,
  ].join('\n')
}
