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

export function headlineOf({ game, kind, contestants, standings, crossTable }: ContestSummary): string {
  const nameOf = (contestant: number): string => botLabelOf(game, contestants[contestant]).name
  if (kind === 'match' && crossTable[0][1]) return verdictText(crossTable[0][1], nameOf(0), nameOf(1))
  const leaders = standings.filter(({ place }) => place === 1)
  return leaders.length > 1
    ? t.arena.sharedFirst(leaders.length)
    : t.arena.comesFirst(nameOf(leaders[0].contestant))
}
