import type { TableUi } from '../table/table-ui'
import Board from './Board.svelte'
import { DuelScene } from './scene.svelte'
import Side from './Side.svelte'

export const duelTableUi: TableUi<'duel', DuelScene> = {
  game: 'duel',
  sceneOf: (view) => new DuelScene(view),
  Board,
  Side,
}
