import type { GameOverview } from '../../../shared/stats/overview'
import type { Standing } from '../../../shared/stats/totals-schema'
import { newStanding, type Level } from '../../../shared/table/ladder'
import type { HistoryReader } from '../../archive/history-reader'
import type { Row } from '../../archive/rows'
import { gameOf } from '../../games'
import { levelAgainst, withRatedGame } from '../rating'

const MAX_POINTS = 256

/** Works the rating out again, game by game, and keeps an even sample of it from `since` on. */
export class Ratings {
  standing?: Standing
  private readonly levels: (Level | undefined)[]
  private points: GameOverview['ratings'] = []
  private stride = 1
  private count = 0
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
    if (this.count++ % this.stride === 0) this.sample({ at: this.latestAt, rating, deviation })
    return this.standing
  }

  /** It ends at the rating as it stands. */
  get sampled(): GameOverview['ratings'] {
    const last = this.points.at(-1)
    if (!last || !this.standing || last.rating === this.standing.rating) return this.points
    const { rating, deviation } = this.standing
    return [...this.points, { at: this.latestAt, rating, deviation }]
  }

  private sample(point: GameOverview['ratings'][number]): void {
    if (this.points.push(point) <= MAX_POINTS) return
    this.points = this.points.filter((_, index) => index % 2 === 0)
    this.stride *= 2
  }
}
