import { RANKS, SUITS, type BlackjackMove, type BlackjackScriptState } from '../../shared/blackjack/types'
import { t } from '../locales'
import type { Field, MoveApi } from '../table/bot-api'

export function moveApi(): MoveApi {
  const meanings = t.blackjack.arena.state
  const card = {
    fields: {
      rank: { meaning: meanings['card.rank'], strings: RANKS },
      suit: { meaning: meanings['card.suit'], strings: SUITS },
    },
  }
  const fields: Record<keyof BlackjackScriptState, Field> = {
    hand: { meaning: meanings.hand, item: card },
    points: { meaning: meanings.points },
    opponentCard: { meaning: meanings.opponentCard, ...card },
  }
  return { state: { fields }, answer: { strings: ['hit', 'stand'] satisfies BlackjackMove[] } }
}
