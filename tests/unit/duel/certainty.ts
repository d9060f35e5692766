// A second way to tell what is certain, for checking what the coach and the review say.
import { valueOf } from '../../../src/main/duel/engine/solver/round-matrix'
import { solver } from './duels'

/** Larger hands take too long to search, and are looked up. */
const MAX_SEARCHED = 6
const known = new Map()

export const hit = (attack, defence) => (attack > defence ? attack - defence : 0)

export function next({ mine, theirs, lead, attacking }, card, reply) {
  return {
    mine: mine.filter((each) => each !== card),
    theirs: theirs.filter((each) => each !== reply),
    lead: attacking ? lead + hit(card, reply) : lead - hit(reply, card),
    attacking: !attacking,
  }
}

export const winsWith = (state, card) => state.theirs.every((reply) => isWon(next(state, card, reply)))

export function isWon(state) {
  if (state.mine.length === 0) return state.lead > 0
  if (state.mine.length > MAX_SEARCHED) return valueOf(solver, state) === 1
  const key = `${state.mine} ${state.theirs} ${state.lead} ${state.attacking}`
  if (!known.has(key))
    known.set(
      key,
      state.mine.some((card) => winsWith(state, card)),
    )
  return known.get(key)
}

export function isLost({ mine, theirs, lead, attacking }) {
  return isWon({ mine: theirs, theirs: mine, lead: -lead, attacking: !attacking })
}

export const chancesAfter = (state, card, reply) => 50 + 50 * valueOf(solver, next(state, card, reply))
