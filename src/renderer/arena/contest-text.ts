import type { ContestHeading, ContestSummary } from '../../shared/arena/contests'
import type { BotSummary } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import type { Occupant } from '../../shared/table/schemas'
import { t } from '../locales'
import { labelOf } from '../table/seat-labels'
import type { Portrait } from '../ui/Avatar.svelte'
import { headlineText } from './headline-text'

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
  const names = summary.bots.map((bot) => botLabelOf(summary.game, bot).name)
  return headlineText(summary, names)
}
