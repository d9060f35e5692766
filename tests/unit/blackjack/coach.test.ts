import { describe, expect, test } from 'vitest'
import { expert } from '../../../src/main/blackjack/engine/bots/expert'
import { advise, review } from '../../../src/main/blackjack/engine/coach'
import { blackjack, CARDS_DEALT, DECK } from '../../../src/main/blackjack/engine/rules'
import { valueOf } from '../../../src/main/blackjack/engine/total'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { replay } from '../../../src/main/table/engine/rules'
import { other } from '../../../src/shared/table/seats'
import { addTallies, outcomeFor } from '../../../src/shared/table/tally'
import { standardErrorsApart, stateOf, transcriptOf } from './rounds'

const adviceAt = (state) => advise(blackjack.view(state, state.turn), state.turn, readResource)

/**
 * Deals the cards that the seat cannot see afresh, many times, and keeps the rounds in which Expert really
 * makes the transcript's moves. The seat makes its own moves from the transcript, then follows the coach.
 */
function playOn(transcript, seat, rounds) {
  const { hands } = replay(blackjack, transcript)
  const seen = [hands[other(seat)][0], ...hands[seat]]
  const unseen = DECK.filter((card) => !seen.includes(card))
  const random = new Random('play on')
  const opponent = expert.create({ seat: other(seat), random, readResource })
  const advised = new Map()
  function follow(state) {
    const key = `${state.hands[seat].map(valueOf).sort()} ${state.hands[other(seat)].length}`
    if (!advised.has(key)) advised.set(key, adviceAt(state).best)
    return advised.get(key)
  }
  function redeal() {
    const rest = [...unseen]
    return Array.from({ length: CARDS_DEALT }, (_, index) => {
      const card = transcript.deal[index]
      return seen.includes(card) ? card : rest.splice(random.below(rest.length), 1)[0]
    })
  }
  return (move) => {
    const moves = move === undefined ? transcript.moves : [...transcript.moves, move]
    const shares = addTallies()
    for (let kept = 0; kept < rounds;) {
      let state = blackjack.start(redeal(), transcript.first)
      let played = 0
      while (state.turn !== null) {
        const mine = state.turn === seat
        const next = mine
          ? (moves[played] ?? follow(state))
          : opponent.move(blackjack.view(state, state.turn))
        if (played < moves.length && next !== moves[played]) break
        state = blackjack.apply(state, next)
        played++
      }
      if (played < moves.length) continue
      shares[outcomeFor(seat, blackjack.winner(state))] += 1 / rounds
      kept++
    }
    return shares
  }
}

describe('advice', () => {
  test.each([
    ['at the first move', '9 6', '10 5', ''],
    ['on a soft hand, after Expert has stood', '10 9', '7 A', 's'],
    ['after Expert has hit', '8 4 5', '10 3', 'h'],
    ['after both have hit', '7 2 6', '9 3 4', 'hh'],
    ['when drawing alone', '6 4 9', '10 2 4', 'hhs'],
  ])('matches the engine played out %s', (_name, ...round) => {
    const rounds = 15_000
    const state = stateOf(...round)
    const advice = adviceAt(state)
    const after = playOn(transcriptOf(...round), state.turn, rounds)
    for (const move of ['hit', 'stand'])
      expect(standardErrorsApart(after(move), advice[move], rounds)).toBeLessThan(4)
  })

  test('knows that a hit on a hard 21 loses, and that standing cannot', () => {
    const { hit, stand, best } = adviceAt(stateOf('K 5 6', '9 9', 'hs'))
    expect([hit, best]).toEqual([{ wins: 0, draws: 0, losses: 1 }, 'stand'])
    expect(stand.losses).toBeCloseTo(0, 9)
  })

  test('reads a stand on two cards under a 2 as 13 at most', () => {
    expect(adviceAt(stateOf('2 3', 'K 4', 's')).stand.wins).toBeCloseTo(1, 9)
  })

  test('gives valid chances whatever the opponent does', () => {
    const random = new Random('wild')
    for (let round = 0; round < 60; round++) {
      const deck = round % 4 === 0 ? DECK.filter((card) => valueOf(card) <= 5) : [...DECK]
      const deal = Array.from({ length: CARDS_DEALT }, () => deck.splice(random.below(deck.length), 1)[0])
      let state = blackjack.start(deal, 0)
      while (state.turn !== null) {
        const { hit, stand } = adviceAt(state)
        for (const { wins, draws, losses } of [hit, stand]) {
          expect(Math.min(wins, draws, losses)).toBeGreaterThanOrEqual(0)
          expect(wins + draws + losses).toBeCloseTo(1, 9)
        }
        if (state.totals[state.turn].points <= 11 && state.stood[other(state.turn)]) {
          expect(hit.wins).toBeGreaterThan(stand.wins - 1e-9)
        }
        state = blackjack.apply(state, random.pick(['hit', 'hit', 'hit', 'stand']))
      }
    }
  })

  test('is only for the seat to move, from a view that shows its hand', () => {
    const state = stateOf('9 6', '10 5')
    expect(() => advise(blackjack.view(state, 1), 1, readResource)).toThrow('not the turn')
    expect(() => advise(blackjack.view(state, 'onlooker'), 0, readResource)).toThrow('hides the cards')
  })
})

describe('a review', () => {
  test('names a bad hit even though it won, with the hand at the time and its cost', () => {
    const { decisions, mistakes } = review(transcriptOf('K 3 7 A', '9 9', 'hshs'), 0, readResource)
    expect(decisions.map(({ index, move }) => [index, move])).toEqual([
      [0, 'hit'],
      [2, 'hit'],
      [3, 'stand'],
    ])
    const { hit, stand } = adviceAt(stateOf('K 3 7', '9 9', 'hs'))
    const cost = 100 * (stand.wins - hit.wins) + 50 * (stand.draws - hit.draws)
    expect(cost).toBeGreaterThan(50)
    expect(mistakes).toMatchObject([
      { hand: [12, 2, 6], total: { points: 20, soft: false }, move: 'hit', cost: expect.closeTo(cost, 9) },
    ])
  })

  test('does not name a decision that cost one point or less', () => {
    const firstMoves = ['2', '3', '4', '5', '6', '7'].flatMap((down) =>
      ['h', 's'].map((move) => review(transcriptOf(`10 ${down} A`, '8 9', move), 0, readResource)),
    )
    const costs = (named) =>
      firstMoves.filter(({ mistakes }) => mistakes.length === named).map(({ decisions }) => decisions[0].cost)
    expect(Math.min(...costs(1))).toBeGreaterThan(1)
    expect(Math.max(...costs(0))).toBeGreaterThan(0)
    expect(Math.max(...costs(0))).toBeLessThanOrEqual(1)
  })

  test.each([0, 1])('values the deal at what seat %i gets by following the coach', (seat) => {
    const transcript = transcriptOf('10 4', '9 5')
    const { wins, draws } = playOn(transcript, seat, 40_000)()
    expect(Math.abs(review(transcript, seat, readResource).expected - 100 * wins - 50 * draws)).toBeLessThan(
      1,
    )
  })
})
