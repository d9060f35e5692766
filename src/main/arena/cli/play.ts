// What every command that plays or shows a contest has in common.
import { buffer } from 'node:stream/consumers'
import { Option, type Command } from 'commander'
import type { RejectedEntry } from '../../../shared/arena/contests'
import type { ArenaProgress } from '../../../shared/arena/types'
import { Refusal } from '../../../shared/platform/refusal'
import { dataFolder } from '../../cli/data-folder'
import { jsonOption, wholeNumber } from '../../cli/options'
import { duration, withProgress } from '../../cli/progress'
import { printLines, UserError, write, writeFailure } from '../../cli/terminal'
import { writeUserFile } from '../../cli/user-file'
import type { Contest } from '../contest/contest'
import { ContestStore } from '../contest/contest-store'
import type { ArenaControls, ContestRun } from '../contest/run-contest'
import { contestData, matchesCsv, standingsCsv, standingsWorkbook, type ExportOptions } from '../exports'
import { addAnalysisOptions, analyse, leakSections, writeReport, type AnalysisOptions } from './analysis'
import { counted, describeContest, rejectionLine, section } from './report-text'

export interface OutputOptions extends ExportOptions, AnalysisOptions {
  json?: boolean
  csv?: boolean
}

export interface PlayOptions extends OutputOptions {
  workers?: number
  allowPrograms?: boolean
}

export function addOutputOptions(command: Command): Command {
  return addAnalysisOptions(command)
    .option('--log', "add each bot's log")
    .option('--times', "add each bot's thinking times")
    .addOption(jsonOption())
    .addOption(new Option('--csv', 'print the result as CSV').conflicts(['json', 'log', 'times']))
}

export function addPlayOptions(command: Command): Command {
  return addOutputOptions(command).option(
    '--allow-programs',
    'let Python, Java and executable entries run. They are not in a sandbox',
  )
}

export function workersOption(): Option {
  return new Option('--workers <N>', 'matches played at once; one for each core by default').argParser(
    wholeNumber(1, 256),
  )
}

export function storeOf(command: Command): ContestStore {
  return new ContestStore(dataFolder(command))
}

export async function printContest(contest: Contest, options: OutputOptions): Promise<void> {
  const allLeaks = await analyse(contest, options)
  const leaks = options.leaks ? allLeaks : undefined
  if (options.csv) write(contest.plan.kind === 'match' ? matchesCsv(contest) : standingsCsv(contest))
  else if (options.json)
    printLines(JSON.stringify({ ...(await contestData(contest, options)), leaks }, null, 2))
  else
    printLines([await describeContest(contest, options), ...(await leakSections(contest, leaks))].join('\n'))
  if (options.xlsx) writeUserFile(options.xlsx, await buffer(standingsWorkbook(contest)))
  if (options.report && allLeaks) await writeReport(contest, allLeaks, options.report)
}

function notEnoughBots(rejected: readonly RejectedEntry[]): UserError {
  return new UserError([...new Set(rejected.map(rejectionLine))].join('\n'))
}

function startNote(contest: Contest, { secondsLeft }: ArenaProgress): string {
  const left = contest.pairings.filter((_, pairing) => !contest.hasFinished(pairing)).length
  const matches = counted(left, 'match', 'matches')
  return `${contest.names.length} bots, ${matches} to play. That will take about ${duration(secondsLeft ?? 0)}.`
}

function savedNote({ id, isFinished }: Contest): string {
  return isFinished
    ? `Saved. To see it again: parlour contests show ${id}`
    : `Saved. To go on: parlour contests resume ${id}`
}

/** Plays under a progress bar, with notes on standard error. Gives null if Ctrl+C came before the first game. */
export async function playContest(
  options: PlayOptions,
  run: (controls: ArenaControls) => Promise<ContestRun>,
): Promise<Contest | null> {
  // A program that reads the data has no use for chatter.
  const isChatty = process.stderr.isTTY || !(options.json || options.csv)
  const note = (text: string): void => void process.stderr.write(`${text}\n`)
  const onStart = (contest: Contest, progress: ArenaProgress): void => {
    if (contest.plan.kind === 'match') return
    // The CSV has no place for these, and at a terminal they are worth knowing before a long wait.
    const rejected = section('Not playing', contest.plan.rejected.map(rejectionLine)).slice(1)
    if (rejected.length > 0 && (options.csv || process.stderr.isTTY)) note(rejected.join('\n'))
    if (isChatty) note(startNote(contest, progress))
  }
  const played = await withProgress('Playing', ({ signal, show }) =>
    run({
      workers: options.workers,
      stopEarly: signal,
      onStart,
      onProgress: ({ fraction, secondsLeft }) => show(fraction, secondsLeft),
    }),
  ).catch((error) => (error instanceof Refusal && error.code === 'cancelled' ? null : Promise.reject(error)))
  if (!played) return null
  if (!played.ok) throw notEnoughBots(played.rejected)

  const { contest } = played
  if (contest.saveError) note(`warning: ${writeFailure('the saved contest', contest.saveError).message}`)
  else if (contest.isSaved && isChatty) note(savedNote(contest))
  return contest
}
