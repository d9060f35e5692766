import { gives, takes } from '../platform/call'
import { position } from '../table/calls'
import { seat } from '../table/seat-schemas'
import type { Tells } from './analysis'

export const duelCalls = {
  /** A seat's chances round by round. Allowed only between two bots, or once the duel is over. */
  'duel:chances': takes({ ...position, seat }).gives<number[]>(),
  /** What Expert has learnt of the active player; null if nothing. */
  'duel:tells': gives<Tells | null>(),
  'duel:forget': gives<void>(),
}
