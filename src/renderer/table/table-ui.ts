import type { Component } from 'svelte'
import type { GameId, View } from '../../shared/games'
import type { Setup } from '../../shared/table/schemas'
import type { Ending } from '../../shared/table/types'
import type { Scene } from './scene'
import type { SeatLabels } from './seat-labels'
import type { TableController } from './table-controller.svelte'

export interface BoardProps<G extends GameId, S> {
  scene: S
  labels: SeatLabels
  /** Set once the end of the game has been shown. */
  ending?: Ending<G> | null
  /** Absent in a replay, where nobody moves. */
  controller?: TableController<G>
}

export interface TermsProps {
  setup: Setup
  labels: SeatLabels
  onchange(changes: Partial<Setup>): void
}

/** All that a card game adds to the set-up screen, the table and the replay. */
export interface TableUi<G extends GameId, S extends Scene<G>> {
  game: G
  sceneOf(view: View<G>): S
  Board: Component<BoardProps<G, S>>
  SidePanels: Component<BoardProps<G, S>>
  /** More rows for the set-up's grid of terms, each a label and its control. */
  Terms?: Component<TermsProps>
}
