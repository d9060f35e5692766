import type { BotSpec } from '../../../table/engine/bot'
import { indexedHandOf, infoSetOf } from '../info-set'
import type { ViewKind } from '../solver/evaluation'
import { loadStrategy } from '../stored-strategy'

/** A bot that draws each move from the solved strategy for a kind of view. */
export function solvedBot(viewKind: ViewKind): BotSpec<'blackjack'>['create'] {
  return ({ seat, random, readResource }) => {
    const stored = loadStrategy(viewKind, readResource)
    return {
      move(view) {
        const indexed = indexedHandOf(view, seat)
        const { hands, hand, opponentUp } = indexed
        // The contest view cannot tell a hand's information sets apart, so all hold the same chance.
        const infoSet = viewKind === 'table' ? infoSetOf(indexed, view, seat) : hands.firstInfoSet[hand]
        return random.fraction() < stored.chanceOfHit(hands.up, opponentUp, infoSet) ? 'hit' : 'stand'
      },
    }
  }
}
