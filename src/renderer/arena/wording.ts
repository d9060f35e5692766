import type { ContestSummary, Entrant, Obstacle } from '../../shared/arena/contests'
import type { Edge, MatchOutcome } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import type { Occupant } from '../../shared/table/schemas'
import { t } from '../locales'
import { number } from '../locales/format'
import { labelOf } from '../table/seat-labels'
import type { Portrait } from '../ui/Avatar.svelte'
import { loadErrorText } from './fault-text'

type Named = Entrant & { name?: string }

export interface Figure {
  name: string
  face: Portrait
}

export function occupantOf({ kind, id, name = id }: Named): Occupant {
  return kind === 'builtIn' ? { kind: 'bot', id } : { kind: 'script', id: name }
}

/** A built-in bot goes by its level here, since that says how good it is. */
export function figureOf(game: GameId, entrant: Named): Figure {
  const { name, level, face } = labelOf(game, occupantOf(entrant))
  return { name: entrant.kind === 'builtIn' ? level : name, face }
}

/** With as many decimals as its interval can bear. */
export function edgeText(value: number, { low, high }: Edge): string {
  const digits = high - low < 0.002 ? 3 : high - low < 0.02 ? 2 : 1
  const decimals = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  return number(value, { style: 'percent', signDisplay: 'exceptZero', ...decimals }).replace('-', '−')
}

export function intervalText(edge: Edge): string {
  return t.arena.range(edgeText(edge.low, edge), edgeText(edge.high, edge))
}

export function toneOf({ verdict }: MatchOutcome): 'good' | 'bad' | 'even' {
  if (verdict === 'too-close') return 'even'
  return verdict === 'stronger' || verdict === 'won-by-forfeit' ? 'good' : 'bad'
}

export function verdictText(outcome: MatchOutcome, name: string, opponent: string): string {
  return t.arena.verdicts[outcome.verdict](name, opponent, outcome.games)
}

export function headlineOf({ game, kind, entries, standings, crossTable }: ContestSummary): string {
  const nameOf = (entry: number): string => figureOf(game, entries[entry]).name
  if (kind === 'match' && crossTable[0][1]) return verdictText(crossTable[0][1], nameOf(0), nameOf(1))
  const leaders = standings.filter(({ place }) => place === 1)
  return leaders.length > 1
    ? t.arena.sharedFirst(leaders.length)
    : t.arena.comesFirst(nameOf(leaders[0].contestant))
}

export function obstacleLine(obstacle: Obstacle): number | null {
  return 'error' in obstacle ? obstacle.error.line : null
}

export function obstacleText(obstacle: Obstacle): string {
  if ('failure' in obstacle) return t.common.fileFailures[obstacle.failure]
  const { line } = obstacle.error
  return (line === null ? '' : `${t.faults.line(line)}: `) + loadErrorText(obstacle.error)
}
