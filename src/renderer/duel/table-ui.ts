import type { TableUi } from '../table/table-ui'
import Board from './Board.svelte'
import Terms from './hotseat/Terms.svelte'
import { DuelScene } from './scene.svelte'
import SidePanels from './SidePanels.svelte'

export const duelTableUi: TableUi<'duel', DuelScene> = {
  game: 'duel',
  sceneOf: (view) => new DuelScene(view),
  Board,
  SidePanels,
  Terms,
}
