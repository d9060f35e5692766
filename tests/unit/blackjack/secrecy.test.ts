import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hard } from '../../../src/main/blackjack/engine/bots/hard'
import { advise } from '../../../src/main/blackjack/engine/coach'
import { blackjack, DECK } from '../../../src/main/blackjack/engine/rules'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { other } from '../../../src/shared/table/seats'

const decks = fc.shuffledSubarray([...DECK], { minLength: DECK.length })
const seats = fc.constantFrom(0, 1)
const moveLists = fc.array(fc.constantFrom('hit', 'hit', 'stand'), { minLength: 1, maxLength: 8 })

/** Every state before the round's end. */
function statesOf(deck, first, moves) {
  const states = [blackjack.start(deck, first)]
  for (const move of moves) {
    const next = blackjack.apply(states.at(-1), move)
    if (next.turn === null) break
    states.push(next)
  }
  return states
}

/** Two rounds with the same moves, whose decks agree only on the cards that the viewer sees. */
function indistinguishableRounds(viewer, deck, order, first, moves) {
  const states = statesOf(deck, first, moves)
  const { hands } = states.at(-1)
  const seen = hands.flatMap((hand, seat) => (seat === viewer ? hand : [hand[0]]))
  const unseen = order.filter((card) => !seen.includes(card))
  const otherDeck = deck.map((card) => (seen.includes(card) ? card : unseen.pop()))
  const others = statesOf(otherDeck, first, moves).slice(0, states.length)
  return [states.slice(0, others.length), others]
}

test('no view or event depends on hidden cards or on the order of the deck', () => {
  const viewers = fc.constantFrom(0, 1, 'onlooker')
  fc.assert(
    fc.property(viewers, decks, decks, seats, moveLists, (viewer, ...round) => {
      const [one, two] = indistinguishableRounds(viewer, ...round).map((states) => ({
        views: states.map((state) => blackjack.view(state, viewer)),
        events: states.slice(1).map((state, index) => blackjack.events(states[index], state, viewer)),
      }))
      expect(two).toEqual(one)
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('no advice depends on hidden cards, even when the coach is shown open hands', () => {
  fc.assert(
    fc.property(seats, decks, decks, seats, moveLists, (seat, ...round) => {
      const [one, two] = indistinguishableRounds(seat, ...round).map((states) =>
        states.findLast(({ turn }) => turn === seat),
      )
      fc.pre(one !== undefined)
      expect(advise(blackjack.view(two, 'open'), seat, readResource)).toEqual(
        advise(blackjack.view(one, seat), seat, readResource),
      )
    }),
    { seed: 1, numRuns: 100 },
  )
})

test("Hard needs nothing but its own hand and the opponent's up card", () => {
  fc.assert(
    fc.property(decks, seats, moveLists, fc.nat(), (deck, first, moves, seed) => {
      const state = statesOf(deck, first, moves).at(-1)
      const seat = state.turn
      const moveOn = (view) => hard.create({ seat, random: new Random(seed), readResource }).move(view)
      const hands = state.hands.with(other(seat), state.hands[other(seat)].slice(0, 1))
      expect(moveOn({ hands })).toBe(moveOn(blackjack.view(state, seat)))
    }),
    { seed: 1, numRuns: 500 },
  )
})
