import { isFinished, type ContestSummary } from '../../shared/arena/contests'
import type { StandingsRow } from '../../shared/arena/types'
import { t } from '../locales'
import { number } from '../locales/format'
import { verdictText } from './verdict-text'

/** A match's verdict, or who won a tournament. `names` are by contestant. */
export function headlineText(summary: ContestSummary, names: readonly string[]): string {
  const { kind, standings, crossTable } = summary
  if (kind === 'match' && crossTable[0][1]) return verdictText(crossTable[0][1], names[0], names[1])
  // Who leads depends on who has played so far.
  if (!isFinished(summary)) return t.arena.noWinnerYet
  const leaders = standings.filter(({ place }) => place === 1)
  return leaders.length > 1
    ? t.arena.sharedFirst(leaders.length)
    : t.arena.comesFirst(names[leaders[0].contestant])
}

/** In an unfinished tournament, with the number of matches that they come from. */
export function pointsText({ points, matches }: StandingsRow, summary: ContestSummary): string {
  return isFinished(summary) ? number(points) : t.arena.pointsOutOf(points, matches)
}
