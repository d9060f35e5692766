import type { GameId, View } from '../../shared/games'
import type { Frame } from '../../shared/table/types'

/** What the table shows just now. It lags behind the saved game: a view is shown only once its events have been animated. */
export interface Scene<G extends GameId> {
  readonly view: View<G>
  /** Goes straight to a view. */
  show(view: View<G>): void
  deal(view: View<G>): Promise<void>
  play(frame: Frame<G>): Promise<void>
}
