import type { Room } from '../table/table-ui'
import Board from './Board.svelte'
import { DuelScene } from './scene.svelte'
import Side from './Side.svelte'

export const duelRoom: Room<'duel', DuelScene> = {
  game: 'duel',
  sceneOf: (view) => new DuelScene(view),
  Board,
  Side,
}
