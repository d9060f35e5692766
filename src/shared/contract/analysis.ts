import type * as Blackjack from '../blackjack'
import type * as Duel from '../duel-analysis'
import { pair, seat } from '../stored/basics'
import { occupant, transcript } from '../stored/table'
import { gives, takes } from './call'
import { position } from './table'

export const analysisCalls = {
  /** Advice is for a person on their turn, and marks their game as coached. */
  'coach:duel': takes({ ...position, seat }).gives<Duel.Advice>(),
  'coach:blackjack': takes({ ...position, seat }).gives<Blackjack.Advice>(),
  /** A seat's chances round by round, where that helps nobody: between two bots, or once the duel is over. */
  'coach:chances': takes({ ...position, seat }).gives<number[]>(),
  /** Readies the blackjack coach, whose first answer would otherwise be slow. It touches no table. */
  'coach:warm': gives<void>(),
  'review:duel': takes({ transcript, seats: pair(occupant), seat }).gives<Duel.Review>(),
  /** Of a round that was played out. */
  'review:blackjack': takes({ transcript, seat }).gives<Blackjack.Review>(),
  /** What Expert has learnt of the active player; null if nothing. */
  'tells:read': gives<Duel.Tells | null>(),
  'tells:forget': gives<void>(),
}
