import type { GameId } from '../../shared/games'
import type { Player } from '../../shared/players/profile-schema'
import { CAUSES, HALF_WINS } from '../../shared/stats/categories'
import {
  LATEST_KEPT,
  type Figures,
  type GameTotals,
  type Histogram,
  type Rivalry,
  type Skill,
  type Streaks,
} from '../../shared/stats/totals-schema'
import { addValue } from '../../shared/stats/trend'
import type { Occupant } from '../../shared/table/schemas'
import type { Outcome, Tally } from '../../shared/table/tally'
import type { Row } from '../archive/rows'
import { gameOf } from '../games'
import type { CardGame } from '../table/engine/card-game'
import { rivalryWith } from './rivalries'

// These two name each outcome, since V8 looks up a key that varies several times slower.
function addOutcome(tally: Tally, outcome: Outcome): void {
  if (outcome === 'wins') tally.wins++
  else if (outcome === 'losses') tally.losses++
  else tally.draws++
}

function signOf(outcome: Outcome): number {
  return outcome === 'wins' ? 1 : outcome === 'losses' ? -1 : 0
}

function extendStreaks(streaks: Streaks, outcome: Outcome): void {
  const step = signOf(outcome)
  streaks.current = Math.sign(streaks.current) === step ? streaks.current + step : step
  streaks.wins = Math.max(streaks.wins, streaks.current)
  streaks.losses = Math.max(streaks.losses, -streaks.current)
  if (streaks.latest.push(outcome) > LATEST_KEPT) streaks.latest.shift()
}

function addToHistogram(histogram: Histogram, points: number): void {
  histogram[points] = (histogram[points] ?? 0) + 1
}

/** Gives the function that reads the part of a game's result that was chance. */
export function luckReader(game: GameId): (row: Row) => number {
  const causes = gameOf(game).chanceCauses.map((cause) => CAUSES.indexOf(cause))
  return (row) => {
    let luck = 0
    for (const cause of causes) luck += row.cause(cause)
    return luck
  }
}

/** Adds entries to a player's totals. It serves each game as it ends, a period, and a merged history alike. */
export class Counter {
  private readonly rules: Pick<CardGame<GameId>, 'isBust' | 'margin'>
  private readonly luckOf: (row: Row) => number
  private latest?: { opponent: number; rivalry: Rivalry }

  constructor(
    game: GameId,
    readonly totals: GameTotals,
    private readonly opponents: readonly Occupant[],
    private readonly players: readonly Player[],
  ) {
    this.rules = gameOf(game)
    this.luckOf = luckReader(game)
  }

  /** A game or a match, with its review if it has one. */
  add(row: Row): void {
    const { outcome } = row
    const { tallies } = this.rivalryOf(row.opponent)
    const { streaks, figures } = this.totals
    if (row.isMatch) {
      addOutcome(tallies.matches, outcome)
      return extendStreaks(streaks.matches, outcome)
    }
    const { coached } = row
    addOutcome(tallies.all, outcome)
    addOutcome(coached ? tallies.coached : tallies.unaided, outcome)
    extendStreaks(streaks.all, outcome)
    extendStreaks(coached ? streaks.coached : streaks.unaided, outcome)
    this.addToFigures(figures.all, row)
    this.addToFigures(coached ? figures.coached : figures.unaided, row)
    if (row.reviewed) this.addReview(row)
  }

  addReview(row: Row): void {
    const { all, coached, unaided } = this.totals.figures
    const luck = this.luckOf(row)
    addToSkill(all.skill, row, luck)
    addToSkill((row.coached ? coached : unaided).skill, row, luck)
  }

  private rivalryOf(opponent: number): Rivalry {
    if (this.latest?.opponent !== opponent) {
      this.latest = { opponent, rivalry: rivalryWith(this.players, this.totals, this.opponents[opponent]) }
    }
    return this.latest.rivalry
  }

  private addToFigures(figures: Figures, row: Row): void {
    addOutcome(row.movedFirst ? figures.first : figures.second, row.outcome)
    addValue(figures.form, HALF_WINS.draws + signOf(row.outcome))
    if (row.conceded) return
    const { own, theirs } = row
    const { isBust, margin } = this.rules
    if (isBust?.(own)) figures.busts.own++
    else if (isBust?.(theirs)) figures.busts.theirs++
    else {
      addToHistogram(figures.margins, margin(own, theirs))
      addToHistogram(figures.points, own)
    }
  }
}

function addToSkill(skill: Skill, row: Row, luck: number): void {
  const { causes } = skill
  const [start, chance, yours, theirs, conceded] = [
    row.cause(0),
    row.cause(1),
    row.cause(2),
    row.cause(3),
    row.cause(4),
  ]
  causes.start += start
  causes.luck += chance
  causes.yours += yours
  causes.theirs += theirs
  causes.conceded += conceded
  addValue(skill.results, start + chance + yours + theirs + conceded)
  addValue(skill.fortunes, luck)
  skill.swing += luck * luck
  if (row.accuracy >= 0) addValue(skill.accuracy, row.accuracy)
}
