import type { GameEntry } from '../../shared/archive/schema'
import type { Profile } from '../../shared/players/profile-schema'
import type { Archive } from '../archive/archive'
import { awaitsReview, historiesOf, type OwnedHistory } from '../archive/history'
import { Row } from '../archive/rows'
import type { ProfileFile } from '../players/profile'
import type { TableThread } from '../table/tasks'
import { reviewEntry, type Reviewed } from './luck-and-skill'
import { counterFor } from './record-results'

export interface WaitingGame extends OwnedHistory {
  entry: GameEntry
}

export function gamesAwaitingReview(profile: Profile): WaitingGame[] {
  return historiesOf(profile).flatMap((owned) =>
    owned.history.pending.filter(awaitsReview).map((entry) => ({ ...owned, entry })),
  )
}

/** Gives the entry its review, and adds that to the totals unless they have it. */
export function addReview(profile: Profile, { player, game, entry }: WaitingGame, reviewed: Reviewed): void {
  const isCounted = entry.review !== undefined
  Object.assign(entry, reviewed)
  if (reviewed.causes && !isCounted) counterFor(profile, player, game).addReview(Row.of(game, entry))
}

/**
 * Has each finished game reviewed off the main thread, and then archived. One write adds the review to the totals
 * and to the entry, so the pending entries themselves are the queue, and it survives a kill.
 */
export class ReviewQueue {
  private latest = Promise.resolve()
  private readonly failedOnce = new WeakSet<GameEntry>()

  constructor(
    private readonly profile: ProfileFile,
    private readonly thread: TableThread,
    private readonly archive: Pick<Archive, 'store'>,
  ) {}

  /** Settles once every unreviewed game has been tried. One whose review failed waits for the next call. */
  catchUp(): Promise<void> {
    return (this.latest = this.latest.then(async () => {
      for (const waiting of gamesAwaitingReview(this.profile.data)) await this.review(waiting)
      await this.archive.store()
    }))
  }

  /** Null after a first failure. A second gives the game up, or it would keep all later ones out of the archive. */
  async tryReview({ game, history, entry }: WaitingGame): Promise<Reviewed | null> {
    try {
      return await reviewEntry(this.thread, game, entry, history.opponents[entry.opponent])
    } catch (error) {
      console.warn(error)
      if (this.failedOnce.has(entry)) return { causes: null }
      this.failedOnce.add(entry)
      return null
    }
  }

  private async review(waiting: WaitingGame): Promise<void> {
    // An import or a reset may take the history away at any time.
    const isKept = (): boolean =>
      historiesOf(this.profile.data).some(({ history }) => history === waiting.history)
    const reviewed = isKept() && (await this.tryReview(waiting))
    if (reviewed && isKept()) this.profile.change((profile) => addReview(profile, waiting, reviewed))
  }
}
