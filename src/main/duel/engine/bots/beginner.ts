import { DUEL_CARDS, type DuelView } from '../../../../shared/duel/types'
import type { Seat } from '../../../../shared/table/seats'
import { normalised, type Mix } from '../solver/matrix-game'

/** Where a beginner likes to attack from, with the bottom of the hand at 0 and its top at 1. */
const FAVOURITE_ATTACK = 0.58
/** Leaves every card some chance. */
const LEAST_WEIGHT = 0.02
/** How firmly a beginner believes that the opponent will not do the same thing twice. */
const BELIEF_IN_CHANGE = 2

/** Timid attacks from the middle of the hand, and all-or-nothing defences from its ends. */
function liking(place: number, attacking: boolean): number {
  const closeness = attacking ? 1 - Math.abs(place / FAVOURITE_ATTACK - 1) : Math.abs(2 * place - 1)
  return LEAST_WEIGHT + closeness ** 3
}

/** The gambler's fallacy: after a high attack it guards against a low one, and after a high defence it attacks high. */
function hunch(card: number, { rounds }: DuelView, attacking: boolean): number {
  const last = rounds.at(-2)
  if (!last) return 1
  const pull = attacking ? -Math.abs(card - last.defence) : Math.abs(card - last.attack)
  return Math.exp((BELIEF_IN_CHANGE * pull) / (DUEL_CARDS - 1))
}

/** A beginner's chance of playing each card. It takes no notice of the score, so it never aims to lose. */
export function beginnerMix(view: DuelView, seat: Seat): Mix {
  const [hand, attacking] = [view.hands[seat], view.attacker === seat]
  return normalised(
    hand.map((card, index) => liking((index + 0.5) / hand.length, attacking) * hunch(card, view, attacking)),
  )
}
