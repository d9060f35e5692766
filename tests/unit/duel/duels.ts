import fc from 'fast-check'
import { duel } from '../../../src/main/duel/engine/rules'
import { bookSolver } from '../../../src/main/duel/engine/solver/book'
import { handOf } from '../../../src/main/duel/engine/solver/hands'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'

export const DECK = [...Array(12).keys()]
export const solver = bookSolver(readResource)

export function forAll(arbitrary, check, numRuns = 100) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1, numRuns },
  )
}

/** Round states with leads near the fair one, where most are undecided. */
export function roundStates(least, most) {
  return fc
    .integer({ min: least, max: most })
    .chain((size) => {
      const hand = fc.subarray(DECK, { minLength: size, maxLength: size })
      return fc.tuple(hand, hand, fc.integer({ min: -5, max: 5 }))
    })
    .map(([mine, theirs, offset]) => {
      const lead = Math.round(solver.fairLead(handOf(mine), handOf(theirs))) + offset
      return { mine, theirs, lead, attacking: true }
    })
}

export function createBot(spec, seat, seed, kit = {}) {
  return spec.create({ seat, random: new Random(seed, seat), readResource, ...kit })
}

/** Every state of one duel between two bots. */
export function statesOf(bots, first) {
  const states = [duel.start(null, first)]
  for (let seat = first; seat !== null; seat = duel.turn(states.at(-1))) {
    states.push(duel.apply(states.at(-1), bots[seat].move(duel.view(states.at(-1), seat))))
  }
  return states
}

/** The states of duels between two bot specs. */
export function duels(...specs) {
  return fc.tuple(fc.nat(), fc.constantFrom(0, 1)).map(([seed, first]) =>
    statesOf(
      specs.map((spec, seat) => createBot(spec, seat, seed)),
      first,
    ),
  )
}

export function after(moves, first = 0) {
  return moves.reduce((state, card) => duel.apply(state, card), duel.start(null, first))
}
