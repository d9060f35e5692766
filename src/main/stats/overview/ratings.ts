import type { GameOverview } from '../../../shared/stats/overview'
import type { Standing } from '../../../shared/stats/totals-schema'
import { newStanding, type Level } from '../../../shared/table/ladder'
import type { HistoryReader } from '../../archive/history-reader'
import type { Row } from '../../archive/rows'
import { gameOf } from '../../games'
import { levelAgainst, withRatedGame } from '../rating'

const MAX_POINTS = 128

type Point = GameOverview['ratings'][number]

function meanOf({ at, rating, deviation }: Point, games: number): Point {
  return { at, rating: rating / games, deviation: deviation / games }
}

/** Works the rating out again, game by game, and keeps its course from `since` on. */
export class Ratings {
  standing?: Standing
  private readonly levels: (Level | undefined)[]
  /** Each has the sums of `stride` games, or of fewer if it is the last, and the time of the latest. */
  private sums: Point[] = []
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
    this.sample(rating, deviation)
    return this.standing
  }

  /** The means of equal runs of games, which show a long life's trend and not its jitter. It ends at the rating as it stands. */
  get sampled(): Point[] {
    if (this.count === 0 || !this.standing) return []
    const { rating, deviation } = this.standing
    const earlier = this.sums.slice(0, -1).map((sums) => meanOf(sums, this.stride))
    return [...earlier, { at: this.latestAt, rating, deviation }]
  }

  private sample(rating: number, deviation: number): void {
    if (this.count === MAX_POINTS * this.stride) this.mergeNeighbours()
    if (this.count++ % this.stride === 0) this.sums.push({ at: 0, rating: 0, deviation: 0 })
    const last = this.sums[this.sums.length - 1]
    last.at = this.latestAt
    last.rating += rating
    last.deviation += deviation
  }

  private mergeNeighbours(): void {
    this.sums = Array.from({ length: MAX_POINTS / 2 }, (_, index) => {
      const [a, b] = this.sums.slice(2 * index)
      return { at: b.at, rating: a.rating + b.rating, deviation: a.deviation + b.deviation }
    })
    this.stride *= 2
  }
}
