import {
  ARENA_LIMITS,
  THINKING_BARS_MS,
  type BotLog,
  type BotReport,
  type Edge,
  type MatchReport,
  type ThinkingTimes,
  type TournamentReport,
  type Verdict,
} from '../../shared/arena/types'
import { other, SEATS } from '../../shared/table/seats'
import { escapeControls } from '../platform/escape-controls'
import type { Extras } from './exports'
import { describeFault } from './problem-text'

const MARKS: Record<Verdict, string> = {
  stronger: '>',
  weaker: '<',
  'too-close': '~',
  'won-by-forfeit': 'W',
  'lost-by-forfeit': 'F',
  'both-forfeited': 'F',
}

const count = (number: number): string => number.toLocaleString('en')
const several = (number: number, noun: string): string => `${count(number)} ${noun}${number === 1 ? '' : 's'}`
const percent = (edge: number): string => `${edge < 0 ? '' : '+'}${(edge * 100).toFixed(2)}%`
const interval = ({ low, high }: Edge): string => `${percent(low)} to ${percent(high)}`

/** The second column holds names, and is aligned left. */
function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  const pad = (cell: string, column: number): string =>
    column === 1 ? cell.padEnd(widths[column]) : cell.padStart(widths[column])
  return rows.map((row) => row.map(pad).join('  ').trimEnd())
}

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
    `${several(requests, 'request')}: ${meanMs.toFixed(3)} ms on average, ${maxMs.toFixed(3)} ms at most`,
    ...table(histogram.map((requests, bar) => [count(requests), bars[bar]])),
  ]
}

function botSections({ faults, log, thinking }: BotReport, who: string, extras: Extras): string[] {
  return [
    ...section(`${several(faults.length, 'fault')} of ${who}`, faults.flatMap(describeFault)),
    ...section(`Thinking times of ${who}`, extras.times && thinking ? timeLines(thinking) : []),
    ...section(`Log of ${who}`, extras.log ? logLines(log) : []),
  ]
}

function stoppedLines({ stoppedEarly }: MatchReport | TournamentReport): string[] {
  return stoppedEarly ? ['Stopped early. These are the totals so far.'] : []
}

export function describeMatch(report: MatchReport, extras: Extras): string {
  const { bots, games, wins, draws, losses, edge, seed } = report
  const [a, b] = bots.map((bot) => escapeControls(bot.name))
  const tooMany = `more than ${ARENA_LIMITS.faults} faults`
  const verdicts: Record<Verdict, string> = {
    stronger: `${a} is stronger than ${b}.`,
    weaker: `${a} is weaker than ${b}.`,
    'too-close': `Too close to call after ${several(games, 'game')}.`,
    'won-by-forfeit': `${a} wins by forfeit: ${b} had ${tooMany}.`,
    'lost-by-forfeit': `${a} loses by forfeit: it had ${tooMany}.`,
    'both-forfeited': `Both bots forfeit: each had ${tooMany}.`,
  }
  return [
    ...stoppedLines(report),
    `${a} v ${b}: ${several(games, 'game')} of ${report.game}, seed ${seed}`,
    `Won ${count(wins)}, drew ${count(draws)}, lost ${count(losses)}`,
    `Edge ${percent(edge.value)} (95% interval ${interval(edge)})`,
    verdicts[report.verdict],
    ...bots.flatMap((bot) => botSections(bot, escapeControls(bot.name), extras)),
  ].join('\n')
}

function standingsLines({ standings }: TournamentReport): string[] {
  return table([
    ['#', 'Bot', 'Points', 'Won', 'Drew', 'Lost', 'Edge', '95% interval', 'Faults', 'Forfeits'],
    ...standings.map((row) => [
      String(row.place),
      escapeControls(row.name),
      ...[row.points, row.wins, row.draws, row.losses].map(count),
      percent(row.edge.value),
      interval(row.edge),
      ...[row.faults, row.forfeits].map(count),
    ]),
  ])
}

function crossTableLines({ standings, crossTable }: TournamentReport): string[] {
  const cell = (a: number, b: number): string => {
    const outcome = crossTable[a][b]
    return outcome ? `${interval(outcome.edge)} ${MARKS[outcome.verdict]}` : ''
  }
  return table([
    ['', '', ...standings.map((column) => escapeControls(column.name))],
    ...standings.map((row) => [
      String(row.place),
      escapeControls(row.name),
      ...standings.map((column) => cell(row.contestant, column.contestant)),
    ]),
  ])
}

export function describeTournament(report: TournamentReport, extras: Extras): string {
  const details = report.matches.flatMap(({ bots }) =>
    SEATS.flatMap((seat) =>
      botSections(bots[seat], escapeControls(`${bots[seat].name} against ${bots[other(seat)].name}`), extras),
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
