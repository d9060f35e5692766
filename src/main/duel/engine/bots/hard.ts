import type { Random } from '../../../platform/random'
import { roundStateOf } from '../round-states'
import { damage } from '../damage'
import { normalised } from '../solver/matrix-game'
import type { RoundState } from '../solver/round-matrix'
import type { KnownMixBot } from './known-mix-bot'

/** The opponent's cards that it may guess. Their weights are 1, 2, 3 and so on. */
function guessableCards({ theirs, attacking }: RoundState): readonly number[] {
  return attacking ? theirs.slice(Math.floor(theirs.length / 2)) : theirs
}

function guess(cards: readonly number[], random: Random): number {
  let roll = random.below((cards.length * (cards.length + 1)) / 2)
  let index = 0
  while (roll > index) roll -= ++index
  return cards[index]
}

function cheapestAnswer({ mine, lead, attacking }: RoundState, guessed: number): number {
  if (attacking) return mine.find((card) => lead + damage(card, guessed) >= 1) ?? mine[0]
  return (
    mine.find((card) => lead - damage(guessed, card) >= 1) ?? mine.find((card) => card >= guessed) ?? mine[0]
  )
}

export const hard: KnownMixBot = {
  id: 'hard',
  face: 'anubis',
  mix(roundState) {
    const weights = roundState.mine.map(() => 0)
    guessableCards(roundState).forEach((card, index) => {
      weights[roundState.mine.indexOf(cheapestAnswer(roundState, card))] += index + 1
    })
    return normalised(weights)
  },
  create: ({ seat, random }) => ({
    move(view) {
      const roundState = roundStateOf(view, seat)
      return cheapestAnswer(roundState, guess(guessableCards(roundState), random))
    },
  }),
}
