import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { GameId } from '../../shared/games'
import { resourcePath } from '../resources'

/** The sample that a new bot begins as. */
export const STARTER = 'starter.js'

/** The bots that ship as files for users to read and copy, by file name. */
export function sampleBots(game: GameId): Map<string, string> {
  const folder = resourcePath(join('bots', game))
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
}
