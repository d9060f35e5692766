import type { ContestSummary } from '../../../shared/arena/contests'
import { gameMessages } from '../../locales'

/** By contestant. A built-in bot goes by its level, as in the Arena. */
export function namesOf({ game, contestants }: ContestSummary): string[] {
  const { bots } = gameMessages(game)
  return contestants.map(({ name, builtIn }) => (builtIn === null ? name : (bots[builtIn]?.level ?? name)))
}

export function anchorOf(contestant: number): string {
  return `bot-${contestant + 1}`
}
