import type { TableUi } from '../table/table-ui'
import Board from './Board.svelte'
import { BlackjackScene } from './scene.svelte'
import SidePanels from './SidePanels.svelte'

export const blackjackTableUi: TableUi<'blackjack', BlackjackScene> = {
  game: 'blackjack',
  sceneOf: (view) => new BlackjackScene(view),
  Board,
  SidePanels,
}
