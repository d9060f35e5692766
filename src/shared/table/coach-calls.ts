import type { Advice, GameId, Review } from '../games'
import { takes } from '../platform/call'
import { position } from './calls'
import { gameId as game, occupant, transcript } from './schemas'
import { pair, seat } from './seat-schemas'

export const coachCalls = {
  /** Advice is for a person on their turn, and marks their game as coached. */
  'coach:advise': takes({ game, ...position, seat }).gives<Advice<GameId>>(),
  /** Readies a coach whose first answer would otherwise be slow. It touches no table. */
  'coach:warm': takes({ game }).gives<void>(),
  'coach:review': takes({ game, transcript, seats: pair(occupant), seat }).gives<Review<GameId>>(),
}
