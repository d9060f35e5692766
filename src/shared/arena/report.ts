import type { GameId, Leaks } from '../games'
import type { Language } from '../languages'
import type { ContestSummary } from './contests'

/** What the HTML report shows. The lists are by contestant, with null for what a contestant does not have. */
export interface ReportData {
  summary: ContestSummary
  leaks: (Leaks<GameId> | null)[]
  sources: (string | null)[]
}

/** What the main process takes from `renderer/arena/report`, where the page's words and components are. */
export interface ReportWriter {
  reportHtml(data: ReportData, language: Language): string
  describeLeaks(game: GameId, leaks: Leaks<GameId>, language: Language): string[]
}
