import type { BotSpec } from '../../../table/engine/bot'
import { holdingOf, spotOf } from '../holding'
import type { Sight } from '../solver/reply'
import { tableFor } from '../tables'

/** Play that draws each move from the solved table for a sight. */
export function solvedFor(sight: Sight): BotSpec<'blackjack'>['create'] {
  return ({ seat, random, readResource }) => {
    const table = tableFor(sight, readResource)
    return {
      move(view) {
        const holding = holdingOf(view, seat)
        const { hands, hand, rivalUp } = holding
        // The contest view cannot tell a hand's spots apart, so the first stands for them all.
        const spot = sight === 'table' ? spotOf(holding, view, seat) : hands.firstSpot[hand]
        return random.fraction() < table.chanceOfHit(hands.up, rivalUp, spot) ? 'hit' : 'stand'
      },
    }
  }
}
