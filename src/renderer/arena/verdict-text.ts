import type { Edge, MatchOutcome } from '../../shared/arena/types'
import { t } from '../locales'
import { number } from '../locales/format'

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

export function toneOf({ verdict }: MatchOutcome): 'good' | 'bad' | 'even' {
  if (verdict === 'too-close') return 'even'
  return verdict === 'stronger' || verdict === 'won-by-forfeit' ? 'good' : 'bad'
}

/** Says what the tone's colour says. */
export function signOf(outcome: MatchOutcome): string {
  return outcome.level ? '=' : { good: '▲', bad: '▼', even: '≈' }[toneOf(outcome)]
}

export function verdictText(outcome: MatchOutcome, name: string, opponent: string): string {
  if (outcome.level) return t.arena.level(name, opponent)
  return t.arena.verdicts[outcome.verdict](name, opponent, outcome.games)
}
