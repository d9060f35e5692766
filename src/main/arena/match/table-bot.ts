import type { Fault } from '../../../shared/arena/types'
import type { GameId, Move, View } from '../../../shared/games'
import type { Result, Series } from '../../../shared/table/results'
import { gamesPlayed } from '../../table/engine/series'
import { finishesWithin, retryWithLongerTimeout, WATCHDOG_MS } from '../sandbox/watchdog'
import type { BotRecord } from './bot-recorder'
import type { UserBot } from './user-bot'

export type Answer<T> = { move: T } | { fault: Fault }

/** A script that is asked one request at a time, by a table that referees the match itself. */
export class TableBot<G extends GameId> {
  private lastRequest: Promise<unknown> = Promise.resolve()

  constructor(private readonly bot: UserBot<G>) {}

  move(view: View<G>, game: number): Promise<Answer<Move<G>>> {
    return this.ask(() => this.bot.move(view, game))
  }

  async onResult(result: Result, series: Series): Promise<Fault | null> {
    const answer = await this.ask(() => this.bot.onResult(result, series, gamesPlayed(series)))
    return 'fault' in answer ? answer.fault : null
  }

  record(): BotRecord {
    return this.bot.recorder.record()
  }

  /** Requests are queued, since one may arrive while the bot is restarting. */
  private ask<T>(request: () => T | null | undefined): Promise<Answer<T>> {
    const answer = this.lastRequest.then(() =>
      retryWithLongerTimeout(WATCHDOG_MS, (timeout) => this.attempt(request, timeout)),
    )
    this.lastRequest = answer.catch(() => {})
    return answer
  }

  private async attempt<T>(
    request: () => T | null | undefined,
    timeout: number,
  ): Promise<Answer<T> | undefined> {
    const { bot } = this
    await bot.prepare()
    let move: T | null | undefined
    // Cut off outside the bot's request, its state is unknown. It is restarted, but has no fault.
    if (!finishesWithin(timeout, () => (move = request())) && move === undefined && !bot.isInDoubt)
      await bot.start()
    if (move === undefined) return undefined
    return move === null ? { fault: bot.recorder.faults[bot.recorder.faults.length - 1] } : { move }
  }
}
