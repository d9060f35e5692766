import { describe, expect, test } from 'vitest'
import { thresholdBot } from '../../../src/main/blackjack/engine/bots/threshold'
import { blackjack, CARDS_DEALT, DECK } from '../../../src/main/blackjack/engine/rules'
import { valueOf } from '../../../src/main/blackjack/engine/total'
import { Random } from '../../../src/main/platform/random'
import { sum, sumBy } from '../../../src/shared/platform/collections'
import { playOut } from '../table/play-out'
import { standardErrorsApart, stateOf, THRESHOLD_CHANCES } from './rounds'

test.each([
  ['A A 10', 12, false],
  ['5 A A 5', 12, false],
  ['A A A 6', 19, true],
  ['A 4 7', 12, false],
  ['A A 9', 21, true],
  ['A A', 12, true],
  ['K A', 21, true],
  ['J Q A', 21, false],
  ['A 5 K 9', 25, false],
])('%s is %i', (ranks, points, soft) => {
  const hits = 'hshh'.slice(0, [0, 1, 3][ranks.split(' ').length - 2])
  expect(stateOf(ranks, '8 8', hits).totals[0]).toEqual({ points, soft })
})

describe('a round', () => {
  test('gives the first mover the first and third cards', () => {
    expect(blackjack.start([10, 11, 12, 13], 1)).toMatchObject({
      hands: [
        [11, 13],
        [10, 12],
      ],
      turn: 1,
    })
  })

  test('goes one card a turn, until a player stands and the other goes on alone', () => {
    const turns = ['', 'h', 'hh', 'hhs', 'hhsh', 'hhshh', 'hhshhs'].map(
      (moves) => stateOf('2 2 2', '3 3 3 3 4', moves).turn,
    )
    expect(turns).toEqual([0, 1, 0, 1, 1, 1, null])
  })

  test('lets a player hit on 21', () => {
    expect(blackjack.legalMoves(stateOf('A K', '5 5'))).toEqual(['hit', 'stand'])
  })

  test.each([
    ['the higher total wins', 'K 9', 'K 8', 'ss', 0],
    ['equal totals draw', 'K 9', 'A 8', 'ss', null],
    ['a two-card 21 is like any other', 'A K', '7 7 7', 'shs', null],
    ['a bust loses at once', 'K 9 3', '2 2', 'h', 1],
    ['a bust loses to a player who stood low', '2 2', 'K 9 3', 'sh', 0],
  ])('%s', (_name, ranks0, ranks1, moves, winner) => {
    const state = stateOf(ranks0, ranks1, moves)
    expect([state.turn, blackjack.winner(state)]).toEqual([null, winner])
  })

  test('never needs more cards than are dealt', () => {
    const lowest = DECK.map(valueOf).sort((a, b) => a - b)
    expect(sum(lowest.slice(0, CARDS_DEALT))).toBeGreaterThan(21 + 21)
    const longest = stateOf('A A 2 2 3 3 4 4 5', 'A A 2 2 3 3 4 4', 'h'.repeat(13))
    expect([longest.hands.flat().length, longest.turn]).toEqual([CARDS_DEALT, null])
  })
})

describe('views and events', () => {
  const lastEvents = (ranks0, moves, viewer) =>
    blackjack.events(stateOf(ranks0, '9 9', moves.slice(0, -1)), stateOf(ranks0, '9 9', moves), viewer)

  test('show a hand and its hits only to its owner and with hands open', () => {
    const state = stateOf('2 3 4', '9 9', 'h')
    const seen = [0, 1, 'onlooker', 'open'].map((viewer) => {
      const { hands, totals } = blackjack.view(state, viewer)
      return [hands[0], totals[0]?.points, lastEvents('2 3 4', 'h', viewer)]
    })
    const shown = [[1, 2, 3], 9, [{ type: 'hit', seat: 0, card: 3 }]]
    const hidden = [[1, null, null], undefined, [{ type: 'hit', seat: 0, card: null }]]
    expect(seen).toEqual([shown, hidden, hidden, shown])
  })

  test('call out a bust, with its card', () => {
    expect(lastEvents('K 5 Q', 'h', 1)).toEqual([
      { type: 'hit', seat: 0, card: 11 },
      { type: 'bust', seat: 0 },
    ])
  })

  test('announce the showdown after the second stand', () => {
    expect(lastEvents('K 5', 's', 1)).toEqual([{ type: 'stood', seat: 0 }])
    expect(lastEvents('K 5', 'ss', 0)).toEqual([{ type: 'stood', seat: 1 }, { type: 'showdown' }])
  })

  test.each(['h', 'ss'])('open both hands, but not the deck, once the round is over (%s)', (moves) => {
    const { deck, ...open } = stateOf('K 5 Q', '9 9', moves)
    for (const viewer of [0, 1, 'onlooker']) expect(blackjack.view({ ...open, deck }, viewer)).toEqual(open)
  })
})

test.each(THRESHOLD_CHANCES)(
  '%i against %i, played out, gives the exact figures',
  (first, second, chances) => {
    const rounds = 400_000
    const bots = [first, second].map((points) => ({ create: thresholdBot(points) }))
    expect(
      standardErrorsApart(playOut(blackjack, bots, rounds, { alternate: false }), chances, rounds),
    ).toBeLessThan(4)
  },
)

describe('the shuffle', () => {
  /** How far Pearson's statistic lies from its mean for equally likely cells, in standard deviations. */
  function unevenness(cells, samples) {
    const counts = new Array(cells).fill(0)
    for (const sample of samples) counts[sample]++
    const expected = samples.length / cells
    const statistic = sumBy(counts, (count) => (count - expected) ** 2 / expected)
    return Math.abs(statistic - (cells - 1)) / Math.sqrt(2 * (cells - 1))
  }
  const random = new Random('shuffle')
  const deals = Array.from({ length: 50_000 }, () => blackjack.deal(random))

  test('deals no card twice', () => {
    expect(deals.filter((deal) => new Set(deal).size !== CARDS_DEALT)).toEqual([])
  })

  test('puts every card in every position equally often', () => {
    for (let index = 0; index < CARDS_DEALT; index++) {
      const cards = deals.map((deal) => deal[index])
      expect(unevenness(52, cards)).toBeLessThan(4)
    }
  })

  test('deals every pair of up cards equally often', () => {
    const pairs = deals.map(([one, two]) => one * 51 + (two > one ? two - 1 : two))
    expect(unevenness(52 * 51, pairs)).toBeLessThan(4)
  })

  test('gives adjacent seeds unrelated first cards', () => {
    const tops = Array.from({ length: 30_000 }, (_, seed) => blackjack.deal(new Random(seed))[0])
    const neighbours = tops.slice(1).map((top, seed) => top * 52 + tops[seed])
    expect(unevenness(52, tops)).toBeLessThan(4)
    expect(unevenness(52 * 52, neighbours)).toBeLessThan(4)
  })
})
