import type { Component } from 'svelte'
import type { GameId, View } from '../../shared/games'
import type { Ending, Frame } from '../../shared/table/types'
import type { Cast } from './seat-labels'
import type { Sitting } from './table-controller.svelte'

/** What is on the felt just now. It trails the game: a view is shown only once its events have played. */
export interface Scene<G extends GameId> {
  readonly view: View<G>
  /** Goes straight to a view. */
  show(view: View<G>): void
  deal(view: View<G>): Promise<void>
  play(frame: Frame<G>): Promise<void>
}

export interface BoardProps<G extends GameId, S> {
  scene: S
  cast: Cast
  /** Set once the end of the game has been shown. */
  ending?: Ending<G> | null
  /** Absent in a replay, where nobody moves. */
  sitting?: Sitting<G>
}

/** All that a card game adds to the set-up screen, the table and the replay. */
export interface Room<G extends GameId, S extends Scene<G>> {
  game: G
  sceneOf(view: View<G>): S
  Board: Component<BoardProps<G, S>>
  Side: Component<BoardProps<G, S>>
}
