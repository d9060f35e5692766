import type { GameId } from '../../../shared/games'
import { weekdayOf } from '../../../shared/platform/dates'
import { Random } from '../../platform/random'
import type { ReadResource } from './bot'
import type { GamePuzzles, Puzzle } from './game-puzzles'

/** From Monday to Sunday. */
const DIFFICULTIES = [850, 1050, 1150, 1250, 1350, 1500, 1750]

/** It depends on the date alone, so it is the same everywhere. */
export function dailyPuzzle<G extends GameId>(
  puzzles: GamePuzzles<G>,
  date: string,
  readResource: ReadResource,
): Puzzle<G> {
  return puzzles.create(new Random('daily puzzle', date), DIFFICULTIES[weekdayOf(date)], readResource)
}
