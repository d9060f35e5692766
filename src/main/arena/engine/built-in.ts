import type { GameId } from '../../../shared/games'
import { GAMES } from '../../games'
import type { BotSpec } from '../../table/engine/bot'

/** The built-in bots that see only what a script sees, weakest first. */
export function arenaBots<G extends GameId>(game: G): BotSpec<G>[] {
  return GAMES[game].bots.filter((spec) => !spec.tableOnly)
}

export function arenaBot<G extends GameId>(game: G, id: string): BotSpec<G> {
  const spec = arenaBots(game).find((spec) => spec.id === id)
  if (!spec) throw new Error(`The ${game} arena has no built-in bot called ${id}`)
  return spec
}
