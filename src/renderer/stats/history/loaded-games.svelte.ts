import { getAbortSignal } from 'svelte'
import type { HistoryFilter } from '../../../shared/stats/calls'
import type { HistoryEntry, HistoryPage } from '../../../shared/stats/types'
import { call } from '../../app/bridge'
import { statsState, upToDate } from '../stats-state.svelte'

/** In rows. A new page is asked for each time that the list has moved by a step, and starts a step above it. */
const STEP = 40
const PAGE = 4 * STEP

type LoadedPage = HistoryPage & { filter: HistoryFilter; offset: number }

export function isFiltered(filter: HistoryFilter): boolean {
  return Object.keys(filter).length > 0
}

/** The one page of the history that lies around the list's place. For use while a component is being set up. */
export class LoadedGames {
  #stars = $state(0)
  #offset = $derived(Math.max(0, Math.floor(statsState.place.top / STEP) - 1) * STEP)
  #lastRequest: Promise<unknown> = Promise.resolve()
  #answer = upToDate(() => this.#ask())

  /** The last page stays until the next one comes. */
  get page(): LoadedPage | undefined {
    return this.#answer.current
  }

  at(index: number): HistoryEntry | undefined {
    return this.page?.entries[index - this.page.offset]
  }

  async toggleStar({ game, order, starred }: HistoryEntry): Promise<void> {
    await call('stats:star', { game, order, starred: !starred })
    this.#stars++
  }

  /** One at a time, and none that is outdated by its turn, so that dragging the scroll bar builds up no queue. */
  #ask(): Promise<LoadedPage | undefined> {
    void this.#stars
    const [filter, offset, outdated] = [statsState.filter, this.#offset, getAbortSignal()]
    const request = Promise.allSettled([this.#lastRequest]).then(async () =>
      outdated.aborted
        ? undefined
        : { ...(await call('stats:history', { filter, offset, limit: PAGE })), filter, offset },
    )
    this.#lastRequest = request
    return request
  }
}
