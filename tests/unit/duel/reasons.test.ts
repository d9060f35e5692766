import fc from 'fast-check'
import { expect, test } from 'vitest'
import { strongPlay } from '../../../src/main/duel/engine/coach'
import { reasonFor } from '../../../src/main/duel/engine/reasons'
import { BOOK_CARDS } from '../../../src/main/duel/engine/solver/book'
import { eachCanonicalPair, handsOfSize, pairNumber } from '../../../src/main/duel/engine/solver/hands'
import { forOpponent } from '../../../src/main/duel/engine/solver/round-matrix'
import { chancesAfter, hit, isLost, isWon, next, winsWith } from './certainty'
import { forAll, roundStates, solver } from './duels'

const count = (cards, test) => cards.filter(test).length
const hitsBy = ({ theirs }, card) => theirs.map((defence) => hit(card, defence))
const hitsOn = ({ theirs }, card) => theirs.map((attack) => hit(attack, card))
const pairsOf = ({ mine, theirs }) => mine.flatMap((card) => theirs.map((reply) => [card, reply]))

function expectWinners(state, { card, winners }) {
  expect(winners).toEqual(state.mine.filter((each) => winsWith(state, each)))
  expect(winners).toContain(card)
  expect(winners).not.toEqual(state.mine)
}

function expectKept({ mine }, { card, kept }) {
  expect(kept).toBe(mine.at(-1))
  expect(kept).toBeGreaterThan(card)
}

const EITHER_ROLE = {
  lastCard: ({ mine }) => expect(mine).toHaveLength(1),
  anyCardWins: (state) => expect(state.mine.filter((card) => winsWith(state, card))).toEqual(state.mine),
  everyCardLoses(state, { shortBy }) {
    const isLostWith = (points) => isLost({ ...state, lead: state.lead + points })
    expect([0, shortBy - 1, shortBy].map(isLostWith)).toEqual([true, true, false])
  },
  cardsAreEqual(state) {
    for (const [card, reply] of pairsOf(state)) {
      expect(chancesAfter(state, card, reply)).toBeCloseTo(chancesAfter(state, state.mine[0], reply))
    }
  },
  guess(state, { card, beats, second, secondBeats }, advice) {
    const beatenBy = (mine) => state.theirs.filter((reply) => isWon(next(state, mine, reply)))
    expect([beats, secondBeats]).toEqual([beatenBy(card), beatenBy(second)])
    expect(isWon(state)).toBe(false)
    expect(Math.min(beats.length, secondBeats.length, advice(second).share)).toBeGreaterThan(0)
  },
}

const IN_ATTACK = {
  winningAttack(state, reason) {
    expectWinners(state, reason)
    expect(reason.least).toBe(Math.min(...hitsBy(state, reason.card)))
  },
  hitNeeded(state, { card, needed, enough }) {
    const smaller = pairsOf(state).filter(([attack, defence]) => hit(attack, defence) < needed)
    expect(smaller.filter((pair) => !isLost(next(state, ...pair)))).toEqual([])
    expect(enough).toBe(count(hitsBy(state, card), (points) => points >= needed))
  },
  highOrLow({ mine, theirs }, { card, low }, advice) {
    expect([low, card]).toEqual([mine[0], mine.at(-1)])
    expect(card).toBeGreaterThan(theirs[0])
    expect(Math.abs(advice(card).share - advice(low).share)).toBeLessThan(0.1)
  },
  unblockable(state, { card, least, most }) {
    expect([least, most]).toEqual([Math.min(...hitsBy(state, card)), Math.max(...hitsBy(state, card))])
    expect(least).toBeGreaterThan(0)
  },
  bluff(state, reason) {
    expect(Math.max(...hitsBy(state, reason.card))).toBe(0)
    expectKept(state, reason)
  },
  cheapAttack(state, reason) {
    expect(reason.hits).toBe(count(hitsBy(state, reason.card), Boolean))
    expect(reason.hits).toBeLessThan(reason.held / 2)
    expectKept(state, reason)
  },
  attackOdds(state, { card, hits, blockers }) {
    expect(hits).toBe(count(hitsBy(state, card), Boolean))
    expect(hits + blockers).toBe(state.theirs.length)
  },
}

const blocksOf = (state, card) => count(hitsOn(state, card), (points) => points === 0)

const IN_DEFENCE = {
  winningDefence(state, reason) {
    expectWinners(state, reason)
    expect(reason.most).toBe(Math.max(...hitsOn(state, reason.card)))
  },
  damageLimit(state, { card, limit, enough }) {
    const larger = pairsOf(state).filter(([defence, attack]) => hit(attack, defence) > limit)
    expect(larger).not.toEqual([])
    expect(larger.filter((pair) => !isLost(next(state, ...pair)))).toEqual([])
    expect(enough).toBe(count(hitsOn(state, card), (points) => points <= limit))
  },
  fullBlock(state, { card, theirBest }) {
    expect(card).toBe(state.mine.find((each) => blocksOf(state, each) === state.theirs.length))
    expect(theirBest).toBe(state.theirs.at(-1))
  },
  keepUnblockable(state, reason, advice) {
    expectKept(state, reason)
    expect(hitsBy(state, reason.kept)).not.toContain(0)
    expect(advice(reason.kept).share).toBe(0)
  },
  twoDefences(state, { card, blocks, low, lowBlocks }, advice) {
    expect([blocks, lowBlocks]).toEqual([blocksOf(state, card), blocksOf(state, low)])
    expect(lowBlocks).toBeLessThan(blocks)
    expect(advice(low).share).toBeGreaterThan(0)
  },
  cheapDefence(state, reason) {
    expect([reason.card, reason.most]).toEqual([state.mine[0], Math.max(...hitsOn(state, reason.card))])
    expect(reason.most).toBeGreaterThan(0)
    expectKept(state, reason)
  },
  defenceOdds(state, { card, blocks, most }) {
    expect([blocks, most]).toEqual([blocksOf(state, card), Math.max(...hitsOn(state, card))])
    // A card that cannot block is said to soften the hit.
    if (blocks === 0) expect(card).toBeGreaterThan(0)
  },
}

/** A count of none would make a sentence such as "your 9 hits only 0 of them". */
const NEVER_ZERO = ['enough', 'hits', 'blockers', 'lowBlocks', 'needed']

test('every reason that the coach gives is true, and every kind is given', { tags: 'slow' }, () => {
  const given = new Set()
  forAll(
    fc.oneof(roundStates(1, 4), roundStates(2, 12)),
    (attackerState) => {
      const solutions = strongPlay(solver, attackerState)
      ;[attackerState, forOpponent(attackerState)].forEach((state, player) => {
        const { matrix, cards } = solutions[player]
        const reason = reasonFor(solver, state, matrix, cards)
        const advice = (card) => cards.find((each) => each.card === card)
        const checks = { ...EITHER_ROLE, ...(state.attacking ? IN_ATTACK : IN_DEFENCE) }
        checks[reason.code](state, reason, advice)
        if ('held' in reason) expect(reason.held).toBe(state.theirs.length)
        if ('card' in reason) {
          expect(advice(reason.card).share).toBeGreaterThan(0)
          expect(isLost(state)).toBe(false)
          expect(isWon(state)).toBe('winners' in reason)
        }
        expect(NEVER_ZERO.filter((fact) => reason[fact] === 0)).toEqual([])
        given.add(reason.code)
      })
    },
    3000,
  )
  expect([...given].sort()).toEqual(Object.keys({ ...EITHER_ROLE, ...IN_ATTACK, ...IN_DEFENCE }).sort())
})

test('the book never rounds an open duel to a certain one', () => {
  const { curves } = solver
  let nearest = 0
  for (let size = BOOK_CARDS; size <= 12; size++) {
    eachCanonicalPair(handsOfSize(size, 12), 12, (attacker, defender) => {
      const curve = curves.of(pairNumber(attacker, defender))
      for (let step = 0; step < curves.length(curve); step++) {
        nearest = Math.max(nearest, Math.abs(curves.valueAt(curve, step)))
      }
    })
  }
  expect(nearest).toBeGreaterThan(0.9)
  expect(nearest).toBeLessThan(0.999)
})
