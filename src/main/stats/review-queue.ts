import type { GameRecord } from '../../shared/stats/record-schema'
import type { ProfileFile } from '../players/profile'
import type { TableThread } from '../table/tasks'
import { addReviews, reviewRecord } from './luck-and-skill'

/**
 * Has each finished game reviewed off the main thread. One write adds the review to the totals and marks the
 * record, so the records themselves are the queue, and it survives a kill.
 */
export class ReviewQueue {
  private latest = Promise.resolve()

  constructor(
    private readonly profile: ProfileFile,
    private readonly thread: TableThread,
  ) {}

  /** Settles once every unreviewed game has been tried. One whose review failed waits for the next call. */
  catchUp(): Promise<void> {
    return (this.latest = this.latest.then(async () => {
      for (const record of this.profile.data.records.filter(({ appraised }) => !appraised)) {
        await this.review(record)
      }
    }))
  }

  private async review(record: GameRecord): Promise<void> {
    const seatReviews = await reviewRecord(this.thread, record).catch(console.warn)
    // An import or a reset may have taken the record away in the meantime.
    if (!seatReviews || !this.profile.data.records.includes(record)) return
    this.profile.change((profile) => addReviews(profile, record, seatReviews))
  }
}
