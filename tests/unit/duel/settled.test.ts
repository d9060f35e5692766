import { expect, test } from 'vitest'
import { advise } from '../../../src/main/duel/engine/coach'
import { duel, duelOf } from '../../../src/main/duel/engine/rules'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'

/** Every result that some play can reach, found by making every move. */
function reachable(rules, state, found = new Set()) {
  if (rules.turn(state) === null) return found.add(rules.winner(state))
  for (const move of rules.legalMoves(state))
    if (found.size < 2) reachable(rules, rules.apply(state, move), found)
  return found
}

function randomState(rules, random, moves) {
  let state = rules.start(null, random.below(2))
  for (let move = 0; move < moves; move++) state = rules.apply(state, random.pick(rules.legalMoves(state)))
  return state
}

test('a duel is settled exactly when every way of playing on has one result', () => {
  const random = new Random(1)
  const seen = new Set()
  for (let trial = 0; trial < 1500; trial++) {
    const state = randomState(duel, random, 2 * (12 - 2 - random.below(3)))
    const results = [...reachable(duel, state)]
    const expected = results.length === 1 ? { winner: results[0] } : null
    expect(duel.settledResult(state)).toEqual(expected)
    seen.add(JSON.stringify(expected))
  }
  expect(seen.size).toBe(4)
})

test('the face-down card makes no difference to it, and the last round is left to be seen', () => {
  const random = new Random(2)
  for (let trial = 0; trial < 200; trial++) {
    const state = randomState(duel, random, 18)
    for (const card of duel.legalMoves(state)) {
      expect(duel.settledResult(duel.apply(state, card))).toEqual(duel.settledResult(state))
    }
  }
  expect(duelOf(1).settledResult(duelOf(1).start(null, 0))).toBeNull()
})

test('a head start counts in the score and in the chances of every round', () => {
  const start = duel.start(duel.deal(new Random(), { seat: 0, points: 2 }), 0)
  expect(duel.points(start)).toEqual([0, 2])
  const { history } = advise(duel.apply(duel.apply(start, 0), 0), 0, readResource)
  expect(history[0]).toBeCloseTo(50 + 50 * 0.6993, 1)
})
