import type { Room } from '../table/table-ui'
import Board from './Board.svelte'
import { BlackjackScene } from './scene.svelte'
import Side from './Side.svelte'

export const blackjackRoom: Room<'blackjack', BlackjackScene> = {
  game: 'blackjack',
  sceneOf: (view) => new BlackjackScene(view),
  Board,
  Side,
}
