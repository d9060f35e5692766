import type { PuzzleUi } from '../../puzzles/puzzle-ui'
import { t } from '../../locales'
import { BlackjackScene } from '../scene.svelte'
import Board from './Board.svelte'
import Chart from './Chart.svelte'
import Explanation from './Explanation.svelte'

export const puzzleUi: PuzzleUi<'blackjack'> = {
  sceneOf: (view) => new BlackjackScene(view),
  Board,
  Explanation,
  Chart,
  task: ({ kind }) => (kind === 'retry' ? t.puzzles.blackjack.retryTask : t.puzzles.blackjack.task),
  reason: ({ verdict: { explanation } }) =>
    t.blackjack.coach.wasBetter[explanation.advice.best](explanation.gap),
  describeMistake: ({ move }) => t.puzzles.blackjack.mistake[move],
}
