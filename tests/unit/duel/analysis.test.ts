import { describe, expect, test } from 'vitest'
import { knownMixBots } from '../../../src/main/duel/engine/bots'
import { easy } from '../../../src/main/duel/engine/bots/easy'
import { hard } from '../../../src/main/duel/engine/bots/hard'
import { medium } from '../../../src/main/duel/engine/bots/medium'
import { advise } from '../../../src/main/duel/engine/coach'
import { review } from '../../../src/main/duel/engine/review'
import { roundStateOf } from '../../../src/main/duel/engine/round-states'
import { duel } from '../../../src/main/duel/engine/rules'
import { readResource } from '../../../src/main/resources'
import { sum } from '../../../src/shared/platform/collections'
import { after, createBot, DECK, duels, forAll } from './duels'

const reviewed = (state, seat, opponent = null) => review(state, seat, opponent, readResource)

describe('the coach', () => {
  test('gives the first attacker the known chances, and the defender the rest', () => {
    expect(advise(after([]), 0, readResource).chances).toBeCloseTo(51.3716, 2)
    expect(advise(after([]), 1, readResource).chances).toBeCloseTo(48.6284, 2)
  })

  test('says the same whatever lies face down', () => {
    const before = advise(after([4, 7]), 0, readResource)
    for (const attack of DECK.filter((card) => card !== 7)) {
      expect(advise(after([4, 7, attack]), 0, readResource)).toEqual(before)
    }
  })

  test('advises only cards that cost nothing, and agrees with the review', () => {
    forAll(
      duels(hard, medium),
      (states) => {
        const { chances, rounds } = reviewed(states.at(-1), 0)
        rounds.forEach(({ yours }, round) => {
          const { cards, history } = advise(duel.view(states[2 * round], 0), 0, readResource)
          expect(cards.map(({ card }) => card)).toEqual(states[2 * round].hands[0])
          expect(sum(cards.map(({ share }) => share))).toBeCloseTo(1, 10)
          expect(cards.filter(({ share, cost }) => cost < 0 || (share > 0 && cost > 0))).toEqual([])
          expect({ cards, history }).toEqual({ cards: yours.cards, history: chances.slice(0, round + 1) })
        })
        expect(advise(states.at(-1), 0, readResource)).toEqual({
          chances: chances[12],
          history: chances,
          cards: [],
          reason: null,
        })
      },
      30,
    )
  })
})

describe('a review', () => {
  test('splits every change in the chances into parts that add up, from the start to the result', () => {
    forAll(duels(medium, hard), (states) => {
      const { chances, rounds, totals } = reviewed(states.at(-1), 0, 'hard')
      rounds.forEach(({ before, after, yours, theirs, luck }, round) => {
        expect([before, after]).toEqual(chances.slice(round, round + 2))
        expect(theirs.cost - yours.cost + luck).toBeCloseTo(after - before, 10)
      })
      expect(totals.start + totals.theirCost - totals.yourCost + totals.luck).toBeCloseTo(totals.end, 10)
      expect(totals.end).toBe({ 0: 100, 1: 0, null: 50 }[duel.winner(states.at(-1))])
    })
  })

  test('gives luck that averages zero against strong play', () => {
    forAll(
      duels(medium, hard),
      (states) => {
        const state = states[8]
        const seat = state.attacker
        const strong = advise(state, 1 - seat, readResource).cards.filter(({ share }) => share > 0)
        for (const attack of state.hands[seat]) {
          const luck = (defence) =>
            reviewed(duel.apply(duel.apply(state, attack), defence), seat).rounds[4].luck
          expect(sum(strong.map(({ card, share }) => share * luck(card)))).toBeCloseTo(0, 1)
        }
      },
      10,
    )
  })

  test('is the mirror image from the other seat', () => {
    forAll(
      duels(medium, hard),
      (states) => {
        const [mine, theirs] = [0, 1].map((seat) => reviewed(states.at(-1), seat))
        expect(mine.rounds.map(({ yours }) => yours)).toEqual(theirs.rounds.map(({ theirs }) => theirs))
        expect(mine.totals.luck).toBeCloseTo(-theirs.totals.luck, 8)
        expect(mine.accuracy.yours).toBe(theirs.accuracy.theirs)
      },
      20,
    )
  })

  test.each([
    [0, 'sound', 100],
    [1, 'sound', 93],
    [2, 'inaccuracy', 77],
    [3, 'mistake', 52],
    [5, 'blunder', 0],
  ])('grades an opening attack of %i as %s, with accuracy %i', (attack, grade, accuracy) => {
    const result = reviewed(after([attack, 5]), 0)
    expect(result.rounds[0].yours).toMatchObject({ card: attack, grade })
    expect(Math.round(result.accuracy.yours)).toBe(accuracy)
  })

  test('calls a choice a good read only against a bot that it answers', () => {
    const grade = (defence, opponent) => reviewed(after([11, defence]), 1, opponent).rounds[0].yours.grade
    expect(grade(11, 'easy')).toBe('goodRead')
    expect(reviewed(after([11, 11]), 1, 'easy').accuracy.yours).toBe(100)
    expect(grade(0, 'easy')).toBe('inaccuracy')
    for (const opponent of ['medium', 'expert', null]) expect(grade(11, opponent)).toBe('inaccuracy')
  })

  test('covers the rounds played of a duel that was given up', () => {
    expect(reviewed(after([3]), 1)).toMatchObject({ rounds: [], accuracy: { yours: null, theirs: null } })
    forAll(
      duels(medium, easy),
      (states) => {
        expect(reviewed(states[11], 0).rounds).toEqual(reviewed(states.at(-1), 0).rounds.slice(0, 5))
      },
      10,
    )
  })
})

test.each(knownMixBots.map((spec) => [spec.id, spec]))(
  'the stated mix of %s is how it plays',
  (_id, spec) => {
    const bot = createBot(spec, 0, 1)
    forAll(
      duels(medium, medium),
      (states) => {
        for (const state of [states[6], states[8]]) {
          const moves = Array.from({ length: 5000 }, () => bot.move(state))
          spec.mix(roundStateOf(state, 0)).forEach((chance, cardIndex) => {
            const played = moves.filter((move) => move === state.hands[0][cardIndex]).length / moves.length
            expect(Math.abs(played - chance)).toBeLessThan(chance === 0 ? 1e-9 : 0.03)
          })
        }
      },
      10,
    )
  },
)
