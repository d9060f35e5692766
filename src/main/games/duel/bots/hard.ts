import { other } from '../../../../shared/seats'
import type { BotSpec } from '../../bot'
import { GODS } from '../../personas'
import type { Random } from '../../random'
import { damage } from '../rules'

/** Draws from `hand[from..]` with the weights 1, 2, 3 and so on. */
function guess(hand: readonly number[], from: number, random: Random): number {
  const count = hand.length - from
  let ticket = random.below((count * (count + 1)) / 2)
  let index = 0
  while (ticket > index) ticket -= ++index
  return hand[from + index]
}

function attack(hand: readonly number[], defence: number, lead: number): number {
  return hand.find((card) => lead + damage(card, defence) >= 1) ?? hand[0]
}

function defend(hand: readonly number[], attack: number, lead: number): number {
  return (
    hand.find((card) => lead - damage(attack, card) >= 1) ?? hand.find((card) => card >= attack) ?? hand[0]
  )
}

export const hard: BotSpec<'duel'> = {
  id: 'hard',
  persona: {
    ...GODS.hard,
    style: {
      en: 'Guesses your card, then answers it as cheaply as he can.',
      ru: 'Угадывает вашу карту и отвечает как можно дешевле.',
    },
  },
  create: ({ seat, random }) => ({
    move({ hands, penalties, attacker }) {
      const theirs = hands[other(seat)]
      const lead = penalties[other(seat)] - penalties[seat]
      return attacker === seat
        ? attack(hands[seat], guess(theirs, Math.floor(theirs.length / 2), random), lead)
        : defend(hands[seat], guess(theirs, 0, random), lead)
    },
  }),
}
