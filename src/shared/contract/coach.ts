import type { Advice, GameId, Review } from '../games'
import { pair, seat } from '../stored/basics'
import { gameId as game, occupant, transcript } from '../stored/table'
import { takes } from './call'
import { position } from './table'

export const coachCalls = {
  /** Advice is for a person on their turn, and marks their game as coached. */
  'coach:advise': takes({ game, ...position, seat }).gives<Advice<GameId>>(),
  /** Readies a coach whose first answer would otherwise be slow. It touches no table. */
  'coach:warm': takes({ game }).gives<void>(),
  'coach:review': takes({ game, transcript, seats: pair(occupant), seat }).gives<Review<GameId>>(),
}
