import fc from 'fast-check'
import { expect, test } from 'vitest'
import { easy } from '../../../src/main/duel/engine/bots/easy'
import { expert } from '../../../src/main/duel/engine/bots/expert'
import { hard } from '../../../src/main/duel/engine/bots/hard'
import { medium } from '../../../src/main/duel/engine/bots/medium'
import { review } from '../../../src/main/duel/engine/review'
import { roundStateOf } from '../../../src/main/duel/engine/round-states'
import { duel } from '../../../src/main/duel/engine/rules'
import { forOpponent } from '../../../src/main/duel/engine/solver/round-matrix'
import { readResource } from '../../../src/main/resources'
import { chancesAfter, isLost, isWon, next, winsWith } from './certainty'
import { after, createBot, forAll } from './duels'

const seats = fc.constantFrom(0, 1)
const bots = fc.constantFrom(easy, medium, hard, expert)

/** Whole and unfinished duels, some with a head start, reviewed from either seat. */
const reviewedDuels = fc
  .record({
    specs: fc.tuple(bots, bots),
    seed: fc.nat(),
    first: seats,
    seat: seats,
    headStart: fc.option(fc.record({ seat: seats, points: fc.integer({ min: 1, max: 9 }) }), { freq: 2 }),
    moves: fc.oneof({ arbitrary: fc.constant(24), weight: 3 }, fc.integer({ min: 2, max: 23 })),
  })
  .map(({ specs, seed, first, seat, headStart, moves }) => {
    const players = specs.map((spec, at) => createBot(spec, at, seed))
    const states = [duel.start(headStart && { headStart }, first)]
    while (states.length <= moves) {
      const state = states.at(-1)
      states.push(duel.apply(state, players[state.turn].move(duel.view(state, state.turn))))
    }
    const last = states.at(-1)
    const positions = states.filter(({ laid }) => !laid).map((state) => roundStateOf(state, seat))
    return { last, seat, positions, ...review(last, seat, specs[1 - seat].id, readResource) }
  })

const costOf = ({ cards }, card) => cards.find((each) => each.card === card).cost

function expectLostWin(state, { card }, met, advised) {
  expect([winsWith(state, advised), isWon(next(state, card, met))]).toEqual([true, false])
}

function expectLetOff(state, { before, after, yours }, { worstReply }) {
  expect(chancesAfter(state, yours.card, worstReply)).toBeLessThan(before)
  expect(after).toBeGreaterThan(before - 0.05)
}

const COMMENTS = {
  lastCard: ({ mine }) => expect(mine).toHaveLength(1),
  noCardMattered(state, { before }) {
    for (const card of state.mine) {
      const worst = Math.min(...state.theirs.map((reply) => chancesAfter(state, card, reply)))
      expect(worst).toBeCloseTo(before, 1)
    }
  },
  keptWin: (state, { yours }) => expect(winsWith(state, yours.card)).toBe(true),
  riskedWin(state, round, comment) {
    expectLetOff(state, round, comment)
    expect(winsWith(state, comment.advised)).toBe(true)
    expect(isWon(next(state, round.yours.card, round.theirs.card))).toBe(true)
  },
  lostWin: (state, { yours, theirs }, { advised }) => expectLostWin(state, yours, theirs.card, advised),
  goodRead: (_state, { yours }) => expect(yours.grade).toBe('goodRead'),
  unpunished(state, round, comment) {
    expectLetOff(state, round, comment)
    expect(round.yours.cost - costOf(round.yours, comment.advised)).toBeGreaterThan(4.9)
  },
  costly(_state, { before, after, yours }, { advised }) {
    expect(after).toBeLessThan(before)
    expect(yours.cost - costOf(yours, advised)).toBeGreaterThan(4.9)
  },
  unlucky: (_state, { yours, luck }) => expect([yours.cost < 5, luck < -4.9]).toEqual([true, true]),
  lucky: (_state, { yours, luck }) => expect([yours.cost < 5, luck > 0]).toEqual([true, true]),
  theirMistake: (_state, { yours, theirs }) =>
    expect([yours.cost < 5, theirs.cost > 4.9]).toEqual([true, true]),
  best: (_state, { yours }) => expect(yours.cost).toBeCloseTo(0, 1),
  close: (_state, { yours }) => expect([yours.cost > 0, yours.cost < 5]).toEqual([true, true]),
}

test('every comment on a round is true, and every kind is made', { tags: 'slow' }, () => {
  const made = new Set()
  forAll(
    reviewedDuels,
    ({ rounds, positions }) =>
      rounds.forEach((round, index) => {
        COMMENTS[round.comment.code](positions[index], round, round.comment)
        made.add(round.comment.code)
      }),
    300,
  )
  expect([...made].sort()).toEqual(Object.keys(COMMENTS).sort())
})

const CAUSES = {
  lostWin: ({ state, choice, met, advised }) => expectLostWin(state, choice, met, advised),
  choice: ({ choice, advised, fall }) =>
    expect(choice.cost - costOf(choice, advised)).toBeGreaterThanOrEqual(fall / 2),
  choiceAndGuess: ({ choice, fall }) =>
    expect([choice.cost > 4.9, choice.cost < fall / 2]).toEqual([true, true]),
  guess({ state, choice, fall }) {
    expect(choice.cost).toBeLessThan(Math.min(5, fall / 2))
    expect([isWon(state), isLost(state)]).toEqual([false, false])
  },
}

test('the turning point is true of wins, losses, draws and unfinished duels', () => {
  const seen = new Set()
  forAll(
    reviewedDuels,
    ({ last, seat, positions, chances, rounds, turningPoint }) => {
      const changes = chances.slice(1).map((value, index) => value - chances[index])
      const winner = last.turn === null ? duel.winner(last) : undefined
      seen.add(
        winner === undefined ? 'unfinished' : winner === null ? 'draw' : winner === seat ? 'win' : 'loss',
      )
      if (!turningPoint) return expect(Math.max(...changes.map(Math.abs))).toBeLessThan(1)

      const { round, kind, loser, cause, advised } = turningPoint
      const change = changes[round - 1]
      if (kind === 'rose') expect(change).toBe(Math.max(0, ...changes))
      if (kind === 'fell') expect(change).toBe(Math.min(0, ...changes))
      if (kind === 'turned') {
        expect([0, 1]).toContain(winner)
        const winners = chances.map((value) => (winner === seat ? value : 100 - value))
        expect(winners[round - 1]).toBeLessThan(50.05)
        expect(Math.min(...winners.slice(round))).toBeGreaterThan(50)
      }
      if (typeof winner === 'number') expect(change > 0).toBe(winner === seat)
      expect(loser).toBe(change < 0 ? 'yours' : 'theirs')
      if (cause === 'goodRead') return expect(rounds[round - 1].yours.grade).toBe('goodRead')
      CAUSES[cause]({
        state: change < 0 ? positions[round - 1] : forOpponent(positions[round - 1]),
        choice: rounds[round - 1][loser],
        met: rounds[round - 1][change < 0 ? 'theirs' : 'yours'].card,
        advised,
        fall: Math.abs(change),
      })
      seen.add(kind).add(cause)
    },
    300,
  )
  const expected = ['win', 'loss', 'draw', 'unfinished', 'turned', 'rose', 'fell', ...Object.keys(CAUSES)]
  expect([...seen].sort()).toEqual(expected.sort())
})

test('a card that was right against the bot is not told as a mistake', () => {
  const causeAgainst = (opponent) => review(after([3, 3]), 0, opponent, readResource).turningPoint.cause
  expect(causeAgainst('medium')).toBe('goodRead')
  expect(causeAgainst('expert')).toMatch(/^choice/)
})

test('a duel with no round, or with none that moved the chances, has no turning point', () => {
  const hopeless = [0, 0].reduce(duel.apply, { ...after([]), penalties: [40, 0] })
  for (const view of [after([3]), hopeless])
    expect(review(view, 0, null, readResource).turningPoint).toBeNull()
})
