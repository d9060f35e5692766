import type { BotRef, ContestSummary, StartProblem } from '../../shared/arena/contests'
import type { Edge, MatchOutcome } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import type { Occupant } from '../../shared/table/schemas'
import { t } from '../locales'
import { number } from '../locales/format'
import { labelOf } from '../table/seat-labels'
import type { Portrait } from '../ui/Avatar.svelte'
import { loadErrorText } from './fault-text'

type NamedBotRef = BotRef & { name?: string }

export interface BotLabel {
  name: string
  face: Portrait
}

export function occupantOf({ kind, id, name = id }: NamedBotRef): Occupant {
  return kind === 'builtIn' ? { kind: 'bot', id } : { kind: 'script', id: name }
}

/** A built-in bot is labelled with its level here, since that says how good it is. */
export function botLabelOf(game: GameId, botRef: NamedBotRef): BotLabel {
  const { name, level, face } = labelOf(game, occupantOf(botRef))
  return { name: botRef.kind === 'builtIn' ? level : name, face }
}

/** A narrower interval gets more decimals. */
export function edgeText(value: number, { low, high }: Edge): string {
  const digits = high - low < 0.002 ? 3 : high - low < 0.02 ? 2 : 1
  const decimals = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  return number(value, { style: 'percent', signDisplay: 'exceptZero', ...decimals }).replace('-', '−')
}

export function intervalText(edge: Edge): string {
  return t.arena.range(edgeText(edge.low, edge), edgeText(edge.high, edge))
}

/** Without percent signs, for a narrow cell. */
export function shortIntervalText(edge: Edge): string {
  const [low, high] = [edge.low, edge.high].map((end) => edgeText(end, edge).replace(/\s?%\s?/, ''))
  return t.arena.shortRange(low, high)
}

export function isForfeit({ verdict }: MatchOutcome): boolean {
  return verdict === 'won-by-forfeit' || verdict === 'lost-by-forfeit' || verdict === 'both-forfeited'
}

export function toneOf({ verdict }: MatchOutcome): 'good' | 'bad' | 'even' {
  if (verdict === 'too-close') return 'even'
  return verdict === 'stronger' || verdict === 'won-by-forfeit' ? 'good' : 'bad'
}

export function verdictText(outcome: MatchOutcome, name: string, opponent: string): string {
  return t.arena.verdicts[outcome.verdict](name, opponent, outcome.games)
}

export function headlineOf({ game, kind, contestants, standings, crossTable }: ContestSummary): string {
  const nameOf = (contestant: number): string => botLabelOf(game, contestants[contestant]).name
  if (kind === 'match' && crossTable[0][1]) return verdictText(crossTable[0][1], nameOf(0), nameOf(1))
  const leaders = standings.filter(({ place }) => place === 1)
  return leaders.length > 1
    ? t.arena.sharedFirst(leaders.length)
    : t.arena.comesFirst(nameOf(leaders[0].contestant))
}

export function startProblemLine(startProblem: StartProblem): number | null {
  return 'error' in startProblem ? startProblem.error.line : null
}

export function startProblemText(startProblem: StartProblem): string {
  if ('failure' in startProblem) return t.common.fileFailures[startProblem.failure]
  const { line } = startProblem.error
  const reason = loadErrorText(startProblem.error)
  return line === null ? reason : t.faults.atLine(line, reason)
}
