import type { DuelRound, DuelView } from '../../../shared/duel/types'
import { other, type Seat } from '../../../shared/table/seats'
import { duelOf } from './rules'
import type { Standing } from './solver/dilemma'

/** It reads only what is public, so nothing built on it can depend on the face-down card. */
export function standingOf({ hands, penalties, attacker }: DuelView, seat: Seat): Standing {
  return {
    mine: hands[seat],
    theirs: hands[other(seat)],
    lead: penalties[other(seat)] - penalties[seat],
    attacking: attacker === seat,
  }
}

/** A seat's standing at the start of a duel of `cards` cards, and after each of its rounds. */
export function standingsThrough(
  cards: number,
  first: Seat,
  rounds: readonly DuelRound[],
  seat: Seat,
): Standing[] {
  const rules = duelOf(cards)
  let state = rules.start(null, first)
  const standings = [standingOf(state, seat)]
  for (const { attack, defence } of rounds) {
    state = rules.apply(rules.apply(state, attack), defence)
    standings.push(standingOf(state, seat))
  }
  return standings
}

/** The same for the duel that led to a view. */
export function standingsUpTo({ hands, rounds, attacker }: DuelView, seat: Seat): Standing[] {
  return standingsThrough(hands[0].length + rounds.length, rounds[0]?.attacker ?? attacker, rounds, seat)
}

/** Where in their hands the two cards of a round were. */
export function placesChosen(
  { mine, theirs, attacking }: Standing,
  { attack, defence }: DuelRound,
): { mine: number; theirs: number } {
  return {
    mine: mine.indexOf(attacking ? attack : defence),
    theirs: theirs.indexOf(attacking ? defence : attack),
  }
}
