import type { PuzzleUi } from '../../puzzles/puzzle-ui'
import { DuelScene } from '../scene.svelte'
import Board from './Board.svelte'
import Explanation from './Explanation.svelte'
import { describeMistake, reason, task } from './text'

export const puzzleUi: PuzzleUi<'duel'> = {
  sceneOf: (view) => new DuelScene(view),
  Board,
  Explanation,
  task,
  reason,
  describeMistake,
}
