import type { LoadError, Script } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import { withThreads } from '../platform/threads/pool'
import { spawnArenaWorker } from './spawn'
import type { ArenaTasks } from './tasks'

/** Returns why a script does not load, or null if it does. */
export function checkBot(game: GameId, script: Script, signal?: AbortSignal): Promise<LoadError | null> {
  return withThreads<ArenaTasks, LoadError | null>(
    { spawn: spawnArenaWorker, workers: 1, signal },
    ([thread]) => thread.call('check', { game, script }),
  )
}
