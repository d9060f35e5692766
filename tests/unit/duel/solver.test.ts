import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BOOK_FILE, BookCurves, writeBook } from '../../../src/main/duel/engine/solver/book'
import { handOf } from '../../../src/main/duel/engine/solver/hands'
import { gameValue } from '../../../src/main/duel/engine/solver/matrix-game'
import { forOpponent, RoundMatrix, valueOf } from '../../../src/main/duel/engine/solver/round-matrix'
import { Solver } from '../../../src/main/duel/engine/solver/solver'
import { readResource } from '../../../src/main/resources'
import { sum } from '../../../src/shared/platform/collections'
import positions from '../../fixtures/duel/positions.json'
import { DECK, forAll, roundStates, solver } from './duels'

const START_VALUES = [0, 0.333333, 0.047619, 0.5213, 0.043028, 0.565053, 0.040339, 0.560462, 0.027432].map(
  (value, index) => [index + 4, value],
)
const start = (cards) => [handOf(DECK.slice(0, cards)), handOf(DECK.slice(0, cards)), 0]
const without = (hand, card) => hand.filter((held) => held !== card)

/** The attacker's payoffs, from any way of valuing the next positions. */
function payoffs({ mine, theirs, lead }, value) {
  return mine.map((attack) =>
    theirs.map((defence) => {
      const next = -lead - Math.max(0, attack - defence)
      return -value({
        mine: without(theirs, defence),
        theirs: without(mine, attack),
        lead: next,
        attacking: true,
      })
    }),
  )
}

describe('values', () => {
  test.each(START_VALUES.slice(0, 7))('the %i-card duel, solved afresh, is worth %f', (cards, value) => {
    expect(new Solver().value(...start(cards))).toBeCloseTo(value, 5)
  })

  test.each(START_VALUES)('the %i-card duel, with the book, is worth %f', (cards, value) => {
    expect(solver.value(...start(cards))).toBeCloseTo(value, 4)
  })

  test('match the reference positions', () => {
    expect(positions).toHaveLength(40)
    for (const { attacker, defender, lead, value } of positions) {
      expect(solver.value(handOf(attacker), handOf(defender), lead)).toBeCloseTo(value, 4)
    }
  })

  test('match a search that knows no symmetry and no decided lead', () => {
    const search = (roundState) =>
      roundState.mine.length === 0
        ? Math.sign(roundState.lead)
        : gameValue(Float64Array.from(payoffs(roundState, search).flat()), roundState.mine.length)
    forAll(
      roundStates(1, 4),
      (roundState) => expect(valueOf(solver, roundState)).toBeCloseTo(search(roundState), 6),
      300,
    )
  })
})

describe('the book', () => {
  const book = readResource(BOOK_FILE)

  test('agrees with a solver that has no book', () => {
    const fresh = new Solver()
    forAll(
      roundStates(7, 8),
      (roundState) => {
        expect(valueOf(solver, roundState)).toBeCloseTo(valueOf(fresh, roundState), 4)
      },
      60,
    )
  })

  test('gives each position the value of its own round', () => {
    forAll(
      roundStates(7, 12),
      (roundState) => {
        expect(valueOf(solver, roundState)).toBeCloseTo(new RoundMatrix(solver, roundState).value, 4)
      },
      300,
    )
  })

  test('is under 5 MB, and is written back as it was read', () => {
    expect(book.length).toBeLessThan(5e6)
    expect(Buffer.compare(writeBook(new BookCurves(book)), book)).toBe(0)
  })

  test.each([
    ['empty', new Uint8Array()],
    ['cut short', book.subarray(0, -1)],
    ['changed in one bit', book.with(3e6, book[3e6] ^ 1)],
    ['all zeros', new Uint8Array(book.length)],
  ])('is refused when %s', (_name, bytes) => {
    expect(() => new BookCurves(bytes)).toThrow('is damaged')
  })
})

describe('mixes', () => {
  /** What each player's mix gets, at worst, against any one card. */
  function guarantees(roundState, attack, defence) {
    const rows = payoffs(roundState, (next) => valueOf(solver, next))
    const againstDefences = rows.map((_, defended) =>
      sum(rows.map((row, card) => attack[card] * row[defended])),
    )
    const againstAttacks = rows.map((row) => sum(row.map((payoff, card) => defence[card] * -payoff)))
    return [Math.min(...againstDefences), Math.min(...againstAttacks)]
  }

  function expectMix(mix) {
    expect(sum(mix)).toBeCloseTo(1, 12)
    expect(Math.min(...mix)).toBeGreaterThanOrEqual(0)
  }

  const bothMatrices = (roundState) =>
    [roundState, forOpponent(roundState)].map((each) => new RoundMatrix(solver, each))

  test('an equilibrium guarantees the value against every card', () => {
    const check = (roundState) => {
      const matrices = bothMatrices(roundState)
      const mixes = matrices.map((matrix) => matrix.equilibrium())
      mixes.forEach(expectMix)
      guarantees(roundState, ...mixes).forEach((least, index) =>
        expect(least).toBeCloseTo(matrices[index].value, 5),
      )
    }
    forAll(roundStates(1, 12), check, 1000)
    for (const { attacker, defender, lead } of positions) {
      check({ mine: attacker, theirs: defender, lead, attacking: true })
    }
  })

  test('a best response risks no more than it is allowed, and does no worse than an equilibrium', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 12, maxLength: 12 })
    const maxRisks = fc.constantFrom(0, 1e-7, 0.01, 0.2, 2)
    forAll(
      fc.tuple(roundStates(1, 12), weights, maxRisks),
      ([roundState, all, maxRisk]) => {
        const cubes = all.slice(0, roundState.mine.length).map((weight) => weight ** 3)
        const expected = cubes.map((cube) => cube / sum(cubes))
        const matrices = bothMatrices(roundState)
        const mixes = matrices.map((matrix) => matrix.bestResponse(expected, maxRisk))
        const least = guarantees(roundState, ...mixes)
        matrices.forEach((matrix, index) => {
          const valueOfMix = (mix) =>
            sum(mix.map((share, card) => share * matrix.valueOfCard(card, expected)))
          expectMix(mixes[index])
          expect(least[index]).toBeGreaterThan(matrix.value - maxRisk - 1e-5)
          expect(valueOfMix(mixes[index])).toBeGreaterThan(valueOfMix(matrix.equilibrium()) - 1e-4)
        })
      },
      500,
    )
  })

  test.each([
    ['won', 30],
    ['lost', -30],
  ])('in a %s duel they play for the margin', (_name, lead) => {
    const defence = (theirs) => new RoundMatrix(solver, { mine: [0, 6], theirs, lead, attacking: false })
    // The 6 blocks a 6 that is coming, and is not wasted on a 0.
    expect(defence([6, 11]).bestResponse([1, 0], 0)).toEqual([0, 1])
    expect(defence([0, 1]).bestResponse([1, 0], 0)).toEqual([1, 0])
    const attack = new RoundMatrix(solver, { mine: [5, 11], theirs: [0, 1], lead, attacking: true })
    expect(attack.equilibrium()).toEqual([0, 1])
  })
})
