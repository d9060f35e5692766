import type { GameId, Milestone } from '../../../shared/games'
import type { MilestoneState } from '../../../shared/stats/overview'
import type { GameTotals } from '../../../shared/stats/totals-schema'
import type { Occupant } from '../../../shared/table/schemas'
import { isGame } from '../../archive/history'
import type { HistoryReader } from '../../archive/history-reader'
import type { Row } from '../../archive/rows'
import { gameOf } from '../../games'
import type { Achievement, MilestoneSpec } from '../../table/engine/card-game'
import { luckReader } from '../counter'
import { levelAgainst } from '../rating'

function describeOpponent(game: GameId, opponent: Occupant): Pick<Achievement, 'bot' | 'level'> {
  const level = levelAgainst(game, opponent)
  const { ladder = [] } = gameOf(game)
  return { bot: opponent.kind === 'bot' ? opponent.id : null, level: level ? ladder.indexOf(level) + 1 : 0 }
}

/** A win of which nothing else is known. */
function bareWin(): Achievement {
  const unknown = { own: NaN, theirs: NaN, accuracy: NaN, luck: NaN }
  return {
    isMatch: false,
    outcome: 'wins',
    playedOut: true,
    ...unknown,
    bot: null,
    level: 0,
    winStreak: 0,
    soundStreak: 0,
  }
}

/** Finds the first game to reach each of a card game's milestones. */
export class Milestones {
  /** Of the latest row that counted. It is changed in place, so that a scan allocates nothing. */
  readonly latest = bareWin()
  private open: readonly MilestoneSpec<GameId>[]
  /** The position is negative for one that only the totals show. */
  private readonly reached = new Map<Milestone<GameId>, number>()
  private readonly opponents: Pick<Achievement, 'bot' | 'level'>[]
  private readonly luckOf: (row: Row) => number
  private isMatchAided = false

  constructor(private readonly reader: HistoryReader) {
    const { game } = reader
    this.open = gameOf(game).milestones
    this.opponents = reader.opponents.map((opponent) => describeOpponent(game, opponent))
    this.luckOf = luckReader(game)
  }

  /** False if the row does not count, because of the coach or a head start. */
  add(row: Row, position: number): boolean {
    const { isMatch } = row
    const isAided = isMatch ? this.isMatchAided : row.coached || row.hasHeadStart
    this.isMatchAided = !isMatch && (this.isMatchAided || isAided)
    if (isAided) return false

    const { latest } = this
    const { bot, level } = this.opponents[row.opponent]
    latest.isMatch = isMatch
    latest.outcome = row.outcome
    latest.playedOut = !row.conceded
    latest.own = row.own
    latest.theirs = row.theirs
    latest.accuracy = row.accuracy
    latest.luck = this.luckOf(row)
    latest.bot = bot
    latest.level = level
    if (!isMatch) {
      latest.winStreak = latest.outcome === 'wins' ? latest.winStreak + 1 : 0
      latest.soundStreak = row.reviewed && !row.conceded && row.mistakeKind < 0 ? latest.soundStreak + 1 : 0
    }
    if (latest.playedOut) this.offer(latest, position)
    return true
  }

  /** For the wins that the history lacks. */
  addFromTotals({ rivalries, streaks }: GameTotals, lacks: { games: number; matches: number }): void {
    for (const { opponent, tallies } of rivalries) {
      const win = { ...bareWin(), ...describeOpponent(this.reader.game, opponent) }
      if (lacks.games > 0 && tallies.unaided.wins > 0)
        this.offer({ ...win, winStreak: streaks.unaided.wins }, -1)
      if (lacks.matches > 0 && tallies.matches.wins > 0) this.offer({ ...win, isMatch: true }, -1)
    }
  }

  get states(): MilestoneState[] {
    return gameOf(this.reader.game).milestones.map(({ id }) => {
      const position = this.reached.get(id)
      if (position === undefined || position < 0) return { id, reached: position !== undefined }
      const entry = this.reader.entryAt(position)
      return {
        id,
        reached: true,
        at: entry.finishedAt,
        ...(isGame(entry) && { entry: this.reader.gameAt(position) }),
      }
    })
  }

  private offer(achievement: Achievement, position: number): void {
    for (const { id, isReachedBy } of this.open) {
      if (!isReachedBy(achievement)) continue
      this.reached.set(id, position)
      this.open = this.open.filter((milestone) => milestone.id !== id)
    }
  }
}
