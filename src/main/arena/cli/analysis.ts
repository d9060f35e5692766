// The --leaks and --report options of every command that plays or shows a contest.
import { statSync } from 'node:fs'
import { Option, type Command } from 'commander'
import { fileOption } from '../../cli/options'
import { withProgress } from '../../cli/progress'
import { writeFailure } from '../../cli/terminal'
import { writeUserFile } from '../../cli/user-file'
import { escapeControls } from '../../platform/escape-controls'
import { DraftFile } from '../../platform/storage/draft-file'
import { leaksOfEach, reportWithLeaks, type BotLeaks } from '../contest/analyse'
import type { Contest } from '../contest/contest'
import { describeLeaks } from '../report-html'
import { section } from './report-text'

export interface AnalysisOptions {
  leaks?: boolean
  report?: string
  xlsx?: string
  workers?: number
}

/** A contest may take an hour, so a file that cannot be written is refused before it. */
function checkWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw { code: 'EISDIR' }
    new DraftFile(path).discard()
  } catch (error) {
    throw writeFailure(path, error)
  }
}

export function addAnalysisOptions(command: Command): Command {
  return command
    .addOption(new Option('--leaks', "add each bot's costliest habits").conflicts('csv'))
    .addOption(
      fileOption(
        '--report',
        'html',
        /\.html?$/i,
        'also write a page with the standings and a section for each bot',
      ),
    )
    .addOption(fileOption('--xlsx', 'xlsx', /\.xlsx$/i, 'also write the standings as a workbook'))
    .hook('preAction', () => {
      const { report, xlsx } = command.opts<AnalysisOptions>()
      for (const path of [report, xlsx]) if (path) checkWritable(path)
    })
}

/** Every contestant's leaks, if the options need them. Ctrl+C skips them, so that the result is still printed. */
export async function analyse(contest: Contest, options: AnalysisOptions): Promise<BotLeaks[] | undefined> {
  if (!options.leaks && !options.report) return undefined
  const { workers, report } = options
  const leaks = await withProgress('Judging', ({ signal, show }) =>
    leaksOfEach(contest, [...contest.names.keys()], { signal, workers, onProgress: show }).catch((error) =>
      signal.aborted ? undefined : Promise.reject(error),
    ),
  )
  if (!leaks)
    process.stderr.write(`Stopped before ${report ? 'the report was written' : 'the habits were priced'}.\n`)
  return leaks
}

/** In the order of the standings. */
export async function leakSections(contest: Contest, allLeaks?: readonly BotLeaks[]): Promise<string[]> {
  if (!allLeaks) return []
  const sections = contest.summary().standings.map(async ({ contestant, name }) => {
    const leaks = allLeaks[contestant]
    const lines = leaks ? await describeLeaks(contest.plan.game, leaks) : []
    return section(`Costliest habits of ${escapeControls(name)}`, lines)
  })
  return (await Promise.all(sections)).flat()
}

export async function writeReport(contest: Contest, leaks: readonly BotLeaks[], path: string): Promise<void> {
  writeUserFile(path, await reportWithLeaks(contest, leaks, 'en'))
}
