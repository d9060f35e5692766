import { join } from 'node:path'
import { ARCHIVE_FOLDER } from '../src/main/archive/archive'
import { isGame } from '../src/main/archive/history'
import { PartFiles } from '../src/main/archive/part-files'

/** A player's games and matches of one card game, archived or not, each with its opponent written out. */
export function storedEntries(folder, player, game) {
  const history = player.histories[game]
  const entries = [...new PartFiles(join(folder, ARCHIVE_FOLDER)).entries(history)]
  return entries.map((entry) => ({ ...entry, game, opponent: history.opponents[entry.opponent] }))
}

/** The first player's games of both kinds, oldest first. */
export function storedGames(folder, { players }) {
  const entries = Object.keys(players[0].histories).flatMap((game) => storedEntries(folder, players[0], game))
  return entries.filter(isGame).sort((a, b) => a.order - b.order)
}

/** The same, where nothing has been archived. */
export const pendingGames = (profile) => storedGames('', profile)
