import { rankOf, suitOf, type Card, type ScriptCard } from '../../../shared/blackjack/types'
import { other } from '../../../shared/table/seats'
import type { ScriptProtocol } from '../../table/engine/card-game'

function known<T>(value: T | null): T {
  if (value === null) throw new Error('A script must be given the view of its own seat')
  return value
}

function scriptCard(card: Card | null): ScriptCard {
  return { rank: rankOf(known(card)), suit: suitOf(known(card)) }
}

export const protocol: ScriptProtocol<'blackjack'> = {
  answers: ['hit', 'stand'],
  state: ({ hands, totals }, seat) => ({
    hand: hands[seat].map(scriptCard),
    points: known(totals[seat]).points,
    opponentCard: scriptCard(hands[other(seat)][0]),
  }),
  allows: () => true,
}
