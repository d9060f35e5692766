import { isFinished, type ContestHeading, type ContestSummary } from '../../shared/arena/contests'
import type { BotSummary } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import type { Occupant } from '../../shared/table/schemas'
import { t } from '../locales'
import { labelOf } from '../table/seat-labels'
import type { Portrait } from '../ui/Avatar.svelte'
import { verdictText } from './verdict-text'

type NamedBot = Pick<BotSummary, 'name' | 'builtIn'>

export interface BotLabel {
  name: string
  face: Portrait
}

export function occupantOf({ name, builtIn }: NamedBot): Occupant {
  return builtIn === null ? { kind: 'script', id: name } : { kind: 'bot', id: builtIn }
}

/** A built-in bot is labelled with its level here, since that says how good it is. A second one keeps its number. */
export function botLabelOf(game: GameId, bot: NamedBot): BotLabel {
  const { level, face } = labelOf(game, occupantOf(bot))
  return { name: bot.builtIn === null ? bot.name : bot.name.replace(bot.builtIn, level), face }
}

export function titleOf({ game, kind, bots }: ContestHeading): string {
  const [name, opponent] = bots.map((bot) => botLabelOf(game, bot).name)
  return kind === 'match' ? t.arena.versus(name, opponent) : t.arena.tournamentOf(bots.length)
}

export function headlineOf(summary: ContestSummary): string {
  const { game, kind, contestants, standings, crossTable } = summary
  const nameOf = (contestant: number): string => botLabelOf(game, contestants[contestant]).name
  if (kind === 'match' && crossTable[0][1]) return verdictText(crossTable[0][1], nameOf(0), nameOf(1))
  const leaders = standings.filter(({ place }) => place === 1)
  const headline =
    leaders.length > 1
      ? t.arena.sharedFirst(leaders.length)
      : t.arena.comesFirst(nameOf(leaders[0].contestant))
  return isFinished(summary) ? headline : t.arena.soFarFirst(headline)
}
