import { t } from '../../i18n/blackjack'
import type { Room } from '../table/room'
import Board from './Board.svelte'
import { BlackjackScene } from './scene.svelte'
import Side from './Side.svelte'

export const blackjackRoom: Room<'blackjack', BlackjackScene> = {
  game: 'blackjack',
  words: t,
  lengths: [1, 5, 11, 21, null],
  sceneOf: (view) => new BlackjackScene(view),
  Board,
  Side,
}
