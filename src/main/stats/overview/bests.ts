import type { GameId } from '../../../shared/games'
import { BESTS, type Best } from '../../../shared/stats/overview'
import type { HistoryReader } from '../../archive/history-reader'
import { gameOf } from '../../games'
import type { Achievement, CardGame } from '../../table/engine/card-game'

/** The highest value of something, and the position of the first game to reach it. */
class Highest {
  value = 0
  position = -1

  offer(value: number, position: number): void {
    if (value <= this.value) return
    this.value = value
    this.position = position
  }
}

/** Personal bests. */
export class Bests {
  readonly rating = new Highest()
  readonly level = new Highest()
  readonly streak = new Highest()
  readonly margin = new Highest()
  readonly accuracy = new Highest()
  private readonly rules: Pick<CardGame<GameId>, 'isBust' | 'margin'>
  /** Only the wins of the period, unlike an achievement's. */
  private winStreak = 0

  constructor(private readonly reader: HistoryReader) {
    this.rules = gameOf(reader.game)
  }

  add({ outcome, playedOut, own, theirs, accuracy, level }: Achievement, position: number): void {
    this.winStreak = outcome === 'wins' ? this.winStreak + 1 : 0
    // One win is not yet a streak.
    if (this.winStreak > 1) this.streak.offer(this.winStreak, position)
    if (!playedOut) return
    this.accuracy.offer(accuracy, position)
    if (outcome !== 'wins') return
    this.level.offer(level, position)
    if (!this.rules.isBust?.(theirs)) this.margin.offer(this.rules.margin(own, theirs), position)
  }

  get found(): Best[] {
    return BESTS.flatMap((kind) => {
      const { value, position } = this[kind]
      return position < 0 ? [] : { kind, value, entry: this.reader.gameAt(position) }
    })
  }
}
