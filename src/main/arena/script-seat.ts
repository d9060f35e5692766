import type { Fault, LoadError } from '../../shared/arena/types'
import type { GameId, Move, View } from '../../shared/games'
import type { Result, Series } from '../../shared/table/results'
import { Thread } from '../platform/threads/thread'
import type { BotRecord } from './match/bot-recorder'
import type { UserBotSetup } from './match/user-bot'
import type { Answer } from './match/table-bot'
import { spawnArenaWorker } from './spawn'
import type { ArenaTasks } from './tasks'

/**
 * A script in a seat at the table, on a thread of its own. After a fault it restarts by itself; what the
 * fault costs is for the table to score, with engine/faults.ts.
 */
export interface ScriptSeat<G extends GameId> {
  /** `game` is the game's number in the match, from 1, which marks log lines and faults. */
  move(view: View<G>, game: number): Promise<Answer<Move<G>>>
  /** The series includes the game just played. */
  onResult(result: Result, series: Series): Promise<Fault | null>
  /** Its log, faults and thinking times so far. */
  record(): Promise<BotRecord>
  /** Ends the thread. Calls under way and later calls fail. */
  stop(): void
}

export async function seatScript<G extends GameId>(
  setup: UserBotSetup<G>,
): Promise<{ ok: true; seat: ScriptSeat<G> } | { ok: false; error: LoadError }> {
  let spawned = false
  const thread = new Thread<ArenaTasks>(() => {
    // A second worker would have no bot in it.
    if (spawned) throw new Error('The bot has left the table')
    spawned = true
    return spawnArenaWorker()
  })
  const stop = (): void => thread.stop()
  const error = await thread.call('load', setup).catch((reason) => {
    stop()
    throw reason
  })
  if (error) {
    stop()
    return { ok: false, error }
  }
  const seat: ScriptSeat<G> = {
    move: (view, game) => thread.call('move', { view, game }) as Promise<Answer<Move<G>>>,
    onResult: (result, series) => thread.call('onResult', { result, series }),
    record: () => thread.call('record', undefined),
    stop,
  }
  return { ok: true, seat }
}
