import type { ReportData, ReportWriter } from '../../shared/arena/report'
import type { GameId, Leaks } from '../../shared/games'
import type { Language } from '../../shared/languages'

/**
 * The report is made of the page's own messages and components, so that each is written once. They load on
 * first use. A glob keeps them out of this process's type check, which knows no DOM.
 */
function loadWriter(): Promise<ReportWriter> {
  const files = import.meta.glob<ReportWriter>('../../renderer/arena/report/index.ts', { import: 'writer' })
  return Object.values(files)[0]()
}

/** One page that needs no network and runs no script. */
export async function reportHtml(data: ReportData, language: Language): Promise<string> {
  return (await loadWriter()).reportHtml(data, language)
}

/** For the command line: a summary, and then a line for each habit. */
export async function describeLeaks(game: GameId, leaks: Leaks<GameId>): Promise<string[]> {
  return (await loadWriter()).describeLeaks(game, leaks, 'en')
}
