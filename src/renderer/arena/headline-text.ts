import type { ContestSummary } from '../../shared/arena/contests'
import { t } from '../locales'
import { verdictText } from './verdict-text'

/** A match's verdict, or who won a tournament. `names` are by contestant. */
export function headlineText(
  { kind, standings, crossTable }: ContestSummary,
  names: readonly string[],
): string {
  if (kind === 'match' && crossTable[0][1]) return verdictText(crossTable[0][1], names[0], names[1])
  const leaders = standings.filter(({ place }) => place === 1)
  return leaders.length > 1
    ? t.arena.sharedFirst(leaders.length)
    : t.arena.comesFirst(names[leaders[0].contestant])
}
