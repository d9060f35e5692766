import type { Component } from 'svelte'
import type { GameId, Move, PuzzleChart, View } from '../../shared/games'
import type { Mistake, PuzzleView, Verdict } from '../../shared/puzzles/types'
import type { Scene } from '../table/scene'
import type { SeatLabels } from '../table/seat-labels'

export interface PuzzleBoardProps<G extends GameId, S> {
  scene: S
  labels: SeatLabels
  puzzle: PuzzleView<G>
  /** Whether the moves on the table follow from a wrong answer. */
  refuting: boolean
  /** Absent while the player may not move. */
  onmove?(move: Move<G>): void
}

export interface ExplanationProps<G extends GameId> {
  puzzle: PuzzleView<G>
  verdict: Verdict<G>
  labels: SeatLabels
}

/** All that a card game adds to the Puzzles screen. */
export interface PuzzleUi<G extends GameId = GameId> {
  /** Gives the scene that its `Board` is then handed. */
  sceneOf(view: View<G>): Scene<G>
  Board: Component<PuzzleBoardProps<G, never>>
  Explanation: Component<ExplanationProps<G>>
  Chart?: Component<{ chart: PuzzleChart<G> }>
  /** What the player is asked to do, in a sentence or two. */
  task(puzzle: PuzzleView<G>): string
  /** The verdict in a sentence or two. */
  reason(props: ExplanationProps<G>): string
  describeMistake(mistake: Mistake<G>): string
}
