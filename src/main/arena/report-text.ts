import {
  ARENA_LIMITS,
  THINKING_BARS_MS,
  type BotLog,
  type BotReport,
  type Edge,
  type MatchReport,
  type StrengthVerdict,
  type ThinkingTimes,
  type TournamentReport,
} from '../../shared/arena/types'
import { other, SEATS } from '../../shared/table/seats'
import { alignColumns } from '../cli/columns'
import { escapeControls } from '../platform/escape-controls'
import type { ExportOptions } from './exports'
import { describeFault } from './problem-text'

const MARKS: Record<StrengthVerdict, string> = {
  stronger: '>',
  weaker: '<',
  'too-close': '~',
  'won-by-forfeit': 'W',
  'lost-by-forfeit': 'F',
  'both-forfeited': 'F',
}

const grouped = (number: number): string => number.toLocaleString('en')
const counted = (number: number, noun: string): string =>
  `${grouped(number)} ${noun}${number === 1 ? '' : 's'}`
const percent = (edge: number): string => `${edge < 0 ? '' : '+'}${(edge * 100).toFixed(2)}%`
const interval = ({ low, high }: Edge): string => `${percent(low)} to ${percent(high)}`

/** In every list here, the second column holds names. */
const LAYOUT = { leftColumn: 1 }

function section(title: string, lines: readonly string[]): string[] {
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

function botSections({ faults, log, thinking }: BotReport, who: string, include: ExportOptions): string[] {
  return [
    ...section(`${counted(faults.length, 'fault')} of ${who}`, faults.flatMap(describeFault)),
    ...section(`Thinking times of ${who}`, include.times && thinking ? timeLines(thinking) : []),
    ...section(`Log of ${who}`, include.log ? logLines(log) : []),
  ]
}

function stoppedLines({ stoppedEarly }: MatchReport | TournamentReport): string[] {
  return stoppedEarly ? ['Stopped early. These are the totals so far.'] : []
}

export function describeMatch(report: MatchReport, include: ExportOptions): string {
  const { bots, games, wins, draws, losses, edge, seed } = report
  const [a, b] = bots.map((bot) => escapeControls(bot.name))
  const tooMany = `more than ${ARENA_LIMITS.faults} faults`
  const verdicts: Record<StrengthVerdict, string> = {
    stronger: `${a} is stronger than ${b}.`,
    weaker: `${a} is weaker than ${b}.`,
    'too-close': `Too close to call after ${counted(games, 'game')}.`,
    'won-by-forfeit': `${a} wins by forfeit: ${b} had ${tooMany}.`,
    'lost-by-forfeit': `${a} loses by forfeit: it had ${tooMany}.`,
    'both-forfeited': `Both bots forfeit: each had ${tooMany}.`,
  }
  return [
    ...stoppedLines(report),
    `${a} v ${b}: ${counted(games, 'game')} of ${report.game}, seed ${seed}`,
    `Won ${grouped(wins)}, drew ${grouped(draws)}, lost ${grouped(losses)}`,
    `Edge ${percent(edge.value)} (95% interval ${interval(edge)})`,
    verdicts[report.verdict],
    ...bots.flatMap((bot) => botSections(bot, escapeControls(bot.name), include)),
  ].join('\n')
}

function standingsLines({ standings }: TournamentReport): string[] {
  const rows = [
    ['#', 'Bot', 'Points', 'Won', 'Drew', 'Lost', 'Edge', '95% interval', 'Faults', 'Forfeits'],
    ...standings.map((row) => [
      String(row.place),
      escapeControls(row.name),
      ...[row.points, row.wins, row.draws, row.losses].map(grouped),
      percent(row.edge.value),
      interval(row.edge),
      ...[row.faults, row.forfeits].map(grouped),
    ]),
  ]
  return alignColumns(rows, LAYOUT)
}

function crossTableLines({ standings, crossTable }: TournamentReport): string[] {
  const cell = (a: number, b: number): string => {
    const outcome = crossTable[a][b]
    return outcome ? `${interval(outcome.edge)} ${MARKS[outcome.verdict]}` : ''
  }
  const rows = [
    ['', '', ...standings.map((column) => escapeControls(column.name))],
    ...standings.map((row) => [
      String(row.place),
      escapeControls(row.name),
      ...standings.map((column) => cell(row.contestant, column.contestant)),
    ]),
  ]
  return alignColumns(rows, LAYOUT)
}

export function describeTournament(report: TournamentReport, include: ExportOptions): string {
  const details = report.matches.flatMap(({ bots }) =>
    SEATS.flatMap((seat) =>
      botSections(
        bots[seat],
        escapeControls(`${bots[seat].name} against ${bots[other(seat)].name}`),
        include,
      ),
    ),
  )
  return [
    ...stoppedLines(report),
    `A ${report.game} tournament of ${report.names.length} bots, seed ${report.seed}`,
    '',
    ...standingsLines(report),
    '',
    "The row's edge over the column, as a 95% interval:",
    ...crossTableLines(report),
    '> stronger   < weaker   ~ too close to call   W won by forfeit   F forfeited',
    ...details,
  ].join('\n')
}
