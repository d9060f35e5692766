import fc from 'fast-check'
import { expect, test } from 'vitest'
import { damage } from '../../../src/main/duel/engine/damage'
import { duel, duelOf } from '../../../src/main/duel/engine/rules'
import { replay } from '../../../src/main/table/engine/rules'
import { other } from '../../../src/shared/table/seats'

const CARDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
const after = (moves, rules = duel) => replay(rules, { deal: null, first: 0, moves })

test.each([
  [11, 0, 11],
  [7, 4, 3],
  [5, 5, 0],
  [2, 9, 0],
])('an attack of %i against a defence of %i costs %i', (attack, defence, points) => {
  expect(damage(attack, defence)).toBe(points)
})

test('each player starts with the cards 0 to 11', () => {
  expect(after([]).hands).toEqual([CARDS, CARDS])
})

test('the attacker moves first, and the roles swap after each round', () => {
  const moves = [9, 4, 7, 1]
  expect([0, 1, 2, 3, 4].map((count) => duel.turn(after(moves.slice(0, count))))).toEqual([0, 1, 1, 0, 0])
})

test('a round turns both cards over, charges the defender and takes the cards away', () => {
  const state = after([9, 4])
  expect(duel.events(after([9]), state, 'onlooker')).toEqual([
    { type: 'revealed', round: { attacker: 0, attack: 9, defence: 4, damage: 5 } },
  ])
  expect(duel.points(state)).toEqual([0, 5])
  expect(state.hands).toEqual([CARDS.toSpliced(9, 1), CARDS.toSpliced(4, 1)])
})

test('a 0 counts as an attack', () => {
  expect(after([0, 3]).rounds).toEqual([{ attacker: 0, attack: 0, defence: 3, damage: 0 }])
})

test.each([
  [[2, 0, 1, 1, 0, 2], [0, 2], 0],
  [[1, 1, 2, 0, 2, 0], [2, 2], null],
])('three cards played as %j end at %j', (moves, points, winner) => {
  const rules = duelOf(3)
  const state = after(moves, rules)
  expect([rules.turn(state), rules.points(state), rules.winner(state)]).toEqual([null, points, winner])
})

test('nothing that the defender or an onlooker gets depends on the card laid', () => {
  const choices = fc.array(fc.nat(), { minLength: 22, maxLength: 22 })
  fc.assert(
    fc.property(fc.constantFrom(0, 1), fc.nat(11), choices, (first, rounds, picks) => {
      const before = picks.slice(0, 2 * rounds).reduce(
        (state, pick) => {
          const legal = duel.legalMoves(state)
          return duel.apply(state, legal[pick % legal.length])
        },
        duel.start(null, first),
      )
      const cards = duel.legalMoves(before)
      function distinctObservations(viewer) {
        const observations = cards.map((card) => {
          const laid = duel.apply(before, card)
          return [
            duel.view(laid, viewer),
            duel.events(before, laid, viewer),
            duel.legalMoves(laid),
            duel.points(laid),
          ]
        })
        return new Set(observations.map((observation) => JSON.stringify(observation))).size
      }
      const viewers = [other(before.attacker), 'onlooker', before.attacker, 'open']
      expect(viewers.map(distinctObservations)).toEqual([1, 1, cards.length, cards.length])
    }),
    { seed: 1, numRuns: 200 },
  )
})
