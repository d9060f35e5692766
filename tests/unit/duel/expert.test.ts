import { describe, expect, test } from 'vitest'
import { easy } from '../../../src/main/duel/engine/bots/easy'
import { expert } from '../../../src/main/duel/engine/bots/expert'
import { hard } from '../../../src/main/duel/engine/bots/hard'
import { medium } from '../../../src/main/duel/engine/bots/medium'
import { Exploiter } from '../../../src/main/duel/engine/exploiter'
import { NO_HABITS } from '../../../src/main/duel/engine/habits'
import { roundStateOf } from '../../../src/main/duel/engine/round-states'
import { duel, duelOf } from '../../../src/main/duel/engine/rules'
import { RoundMatrix, valueOf } from '../../../src/main/duel/engine/solver/round-matrix'
import { Random } from '../../../src/main/platform/random'
import { sum } from '../../../src/shared/platform/collections'
import { playOut } from '../table/play-out'
import { createBot, duels, forAll, solver } from './duels'

/** The habits of someone who has always chosen the index that `choose` gives for a size of hand. */
function habitsOf(choose) {
  const rows = () =>
    NO_HABITS.attack.map((row) => {
      const chosen = choose(row.length)
      return row.map((_, cardIndex) => (cardIndex === chosen ? 400 : 0))
    })
  return { duels: 800, attack: rows(), defence: rows() }
}

const random = new Random('lessons')
const HIGHEST = habitsOf((size) => size - 1)
const TAUGHT_HABITS = [
  ['nothing', NO_HABITS],
  ['the highest card', HIGHEST],
  ['the lowest card', habitsOf(() => 0)],
  ['the middle card', habitsOf((size) => size >> 1)],
  ['random cards', habitsOf((size) => random.below(size))],
]

/**
 * Expert's exact expected result in seat 0, against the best response among the cards that `allowed` keeps.
 */
function expected(state, mixAt, allowed = (hand) => hand) {
  if (duel.turn(state) === null) return Math.sign(state.penalties[1] - state.penalties[0])
  const mix = mixAt(state)
  const round = (mine, theirs) =>
    (state.attacker === 0 ? [mine, theirs] : [theirs, mine]).reduce(
      (next, card) => duel.apply(next, card),
      state,
    )
  const against = (theirs) =>
    sum(
      state.hands[0].map(
        (mine, cardIndex) => mix[cardIndex] && mix[cardIndex] * expected(round(mine, theirs), mixAt, allowed),
      ),
    )
  return Math.min(...allowed(state.hands[1]).map(against))
}

const mixesOf = (exploiter) => (state) => exploiter.mix(state)
const valueAt = (state) => valueOf(solver, roundStateOf(state, 0))

describe('Expert', () => {
  test.each([
    ['Easy', 0.97, easy],
    ['Medium', 0.92, medium],
    ['Hard', 0.88, hard],
  ])(
    'learns from nothing to beat %s in at least %f of 2,000 duels',
    { tags: 'slow' },
    (_name, least, opponent) => {
      expect(playOut(duel, [expert, opponent], 2000).wins).toBeGreaterThanOrEqual(least)
    },
  )

  test.each(TAUGHT_HABITS)(
    'gives an exact best response only the value of the game, when taught %s',
    (_name, habits) => {
      for (const cards of [4, 5, 6]) {
        for (const first of [0, 1]) {
          const start = duelOf(cards).start(null, first)
          expect(expected(start, mixesOf(new Exploiter(solver, 0, habits)))).toBeCloseTo(valueAt(start), 5)
        }
      }
    },
  )

  test('gains by risking its gifts against the habit that it was taught', () => {
    const start = duel.start(null, 1)
    const highest = (hand) => hand.slice(-1)
    const risking = mixesOf(new Exploiter(solver, 0, HIGHEST))
    const neverRisking = mixesOf(new Exploiter(solver, 0, HIGHEST, Infinity))
    expect(expected(start, risking, highest)).toBeGreaterThan(expected(start, neverRisking, highest) + 0.02)
  })

  test('plays the same mix when it is made afresh in the middle of a duel', () => {
    const running = new Exploiter(solver, 0, HIGHEST)
    const taughtExpert = { create: (kit) => expert.create({ ...kit, habits: HIGHEST }) }
    forAll(
      duels(taughtExpert, medium),
      (states) => {
        for (const state of states.slice(0, -1)) {
          expect(new Exploiter(solver, 0, HIGHEST).mix(state)).toEqual(running.mix(state))
        }
      },
      20,
    )
  })

  test('risks nothing from rounds that it did not play', () => {
    let wouldHaveLost = 0
    const taughtExpert = { create: (kit) => expert.create({ ...kit, habits: HIGHEST }) }
    forAll(
      duels(taughtExpert, hard),
      (states) => {
        const state = states[16]
        expect(expected(state, mixesOf(new Exploiter(solver, 0, HIGHEST, 8)))).toBeCloseTo(valueAt(state), 5)
        if (expected(state, mixesOf(new Exploiter(solver, 0, HIGHEST))) < valueAt(state) - 0.01)
          wouldHaveLost++

        const mix = new Exploiter(solver, 0, HIGHEST, 8).mix(state)
        const bot = createBot(expert, 0, 1, { habits: HIGHEST, inheritedMoves: 16 })
        for (let turn = 0; turn < 10; turn++)
          expect(mix[state.hands[0].indexOf(bot.move(state))]).toBeGreaterThan(0)
      },
      40,
    )
    expect(wouldHaveLost).toBeGreaterThan(0)
  })

  test('defends alike whatever lies face down, even if it were shown', () => {
    const defences = duel.legalMoves(duel.start(null, 1)).map((attack) => {
      return createBot(expert, 0, 1).move(duel.apply(duel.start(null, 1), attack))
    })
    expect(new Set(defences).size).toBe(1)
  })
})

test('a risk that leaves the floor a rounding error above a certain loss still gives a mix', () => {
  const matrix = new RoundMatrix(solver, {
    mine: [3, 6, 8, 9],
    theirs: [2, 3, 4, 9],
    lead: -5,
    attacking: true,
  })
  const expected = [0.0023869707447694666, 0.05919773628021349, 0.18390908609244516, 0.754506206882572]
  expect(matrix.bestResponse(expected, 0.39999999159992594)).toEqual([0, 0, 1, 0])
})
