import type { DuelRound, DuelView } from '../../../shared/duel/types'
import { other, type Seat } from '../../../shared/table/seats'
import { duelOf } from './rules'
import type { RoundState } from './solver/round-matrix'

/** Reads only what is public, so nothing built on it can depend on the face-down card. */
export function roundStateOf({ hands, penalties, attacker }: DuelView, seat: Seat): RoundState {
  return {
    mine: hands[seat],
    theirs: hands[other(seat)],
    lead: penalties[other(seat)] - penalties[seat],
    attacking: attacker === seat,
  }
}

/** A seat's state at the start of a duel of `cards` cards, and after each of its rounds. */
export function roundStatesThrough(
  cards: number,
  first: Seat,
  rounds: readonly DuelRound[],
  seat: Seat,
): RoundState[] {
  const rules = duelOf(cards)
  let state = rules.start(null, first)
  const states = [roundStateOf(state, seat)]
  for (const { attack, defence } of rounds) {
    state = rules.apply(rules.apply(state, attack), defence)
    states.push(roundStateOf(state, seat))
  }
  return states
}

/** `roundStatesThrough` for the duel that led to a view, with any head start. */
export function roundStatesUpTo(view: DuelView, seat: Seat): RoundState[] {
  const { hands, rounds, attacker } = view
  const states = roundStatesThrough(
    hands[0].length + rounds.length,
    rounds[0]?.attacker ?? attacker,
    rounds,
    seat,
  )
  const headStart = roundStateOf(view, seat).lead - states[rounds.length].lead
  return headStart === 0 ? states : states.map((state) => ({ ...state, lead: state.lead + headStart }))
}

/** The index that each of a round's two cards had in its hand. */
export function chosenIndexes(
  { mine, theirs, attacking }: RoundState,
  { attack, defence }: DuelRound,
): { mine: number; theirs: number } {
  return {
    mine: mine.indexOf(attacking ? attack : defence),
    theirs: theirs.indexOf(attacking ? defence : attack),
  }
}
