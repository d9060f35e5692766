import type { HeadStart } from '../table/results'
import type { Pair, Seat } from '../table/seats'

/** Each hand starts as the cards 0 to `DUEL_CARDS - 1`. */
export const DUEL_CARDS = 12

/** A duel leaves nothing to chance. With a head start, the other seat begins with that many penalty points. */
export type DuelDeal = { headStart: HeadStart } | null

export interface DuelRound {
  attacker: Seat
  attack: number
  defence: number
  /** The penalty points that the defender took. */
  damage: number
}

export interface DuelView {
  /** Lowest first, and as they were when the round began: a gap would give the attack away. */
  hands: Pair<readonly number[]>
  penalties: Pair<number>
  rounds: readonly DuelRound[]
  attacker: Seat
  /** Null once the duel is over. */
  turn: Seat | null
  /** Whether this round's attack has been played. */
  laid: boolean
  /** The face-down card, for a viewer who may know it. */
  attack: number | null
}

export type DuelEvent =
  { type: 'laid'; seat: Seat; card: number | null } | { type: 'revealed'; round: DuelRound }

export interface DuelScriptState {
  hand: readonly number[]
  opponentHand: readonly number[]
  role: 'attack' | 'defend'
  penalty: number
  opponentPenalty: number
  history: { mine: number; theirs: number }[]
}
