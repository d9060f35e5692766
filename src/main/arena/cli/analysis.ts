// The --leaks and --report options of every command that plays or shows a contest.
import { statSync } from 'node:fs'
import { InvalidArgumentError, Option, type Command } from 'commander'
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
  workers?: number
}

/** With its file name forgotten, the option would take the next argument, and write over a bot. */
function htmlPath(path: string): string {
  if (!/\.html?$/i.test(path)) throw new InvalidArgumentError('Its name must end in .html.')
  return path
}

/** A contest may take an hour, so a report that cannot be written is refused before it. */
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
    .addOption(new Option('--leaks', "add each bot's costliest habits").conflicts(['csv', 'replay']))
    .addOption(
      new Option('--report <FILE.html>', 'also write a page with the standings and a section for each bot')
        .argParser(htmlPath)
        .conflicts('replay'),
    )
    .hook('preAction', () => {
      const { report } = command.opts<AnalysisOptions>()
      if (report) checkWritable(report)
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
