import type { GameOverview } from '../../../shared/stats/overview'
import type { Standing } from '../../../shared/stats/totals-schema'
import { addValue, emptyTrend, means } from '../../../shared/stats/trend'
import { newStanding, type Level } from '../../../shared/table/ladder'
import type { HistoryReader } from '../../archive/history-reader'
import type { Row } from '../../archive/rows'
import { gameOf } from '../../games'
import { levelAgainst, withRatedGame } from '../rating'

/** Works the rating out again, game by game, and keeps its course from `since` on. */
export class Ratings {
  standing?: Standing
  private readonly levels: (Level | undefined)[]
  private readonly ratings = emptyTrend()
  private readonly deviations = emptyTrend()
  /** Of the latest game in each of their buckets. */
  private times: number[] = []
  private latestAt = 0

  constructor(
    private readonly reader: Pick<HistoryReader, 'game' | 'opponents'>,
    private readonly since = Infinity,
  ) {
    this.levels = reader.opponents.map((opponent) => levelAgainst(reader.game, opponent))
  }

  /** Gives the new standing, if the game was rated. */
  add(row: Row): Standing | undefined {
    const level = row.rated && this.levels[row.opponent]
    if (!level) return undefined
    const before = this.standing ?? newStanding(gameOf(this.reader.game).ladder ?? [])
    const { rating, deviation } = (this.standing = withRatedGame(before, level, row.outcome))
    if (row.finishedAt < this.since) return this.standing
    // A chart cannot go back in time with the clock.
    this.latestAt = Math.max(this.latestAt, row.finishedAt)
    this.sample(rating, deviation)
    return this.standing
  }

  /** The means of equal runs of games, which show a long life's trend and not its jitter. It ends at the rating as it stands. */
  get sampled(): GameOverview['ratings'] {
    if (this.times.length === 0 || !this.standing) return []
    const [ratings, deviations] = [this.ratings, this.deviations].map(means)
    const earlier = this.times
      .slice(0, -1)
      .map((at, index) => ({ at, rating: ratings[index].y, deviation: deviations[index].y }))
    const { rating, deviation } = this.standing
    return [...earlier, { at: this.latestAt, rating, deviation }]
  }

  private sample(rating: number, deviation: number): void {
    const { stride } = this.ratings
    addValue(this.ratings, rating)
    addValue(this.deviations, deviation)
    if (this.ratings.stride > stride) this.times = this.times.filter((_, index) => index % 2 === 1)
    this.times[this.ratings.sums.length - 1] = this.latestAt
  }
}
