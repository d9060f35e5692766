import type { DuelView } from '../../../shared/duel/types'
import { sum } from '../../../shared/platform/collections'
import { other, SEATS, type Seat } from '../../../shared/table/seats'
import { damage } from './damage'

type Split = [chosen: number[], rest: number[]]

/** Every way to choose `count` of the cards, those with the first cards first. Both parts keep their order. */
function* splits(cards: readonly number[], count: number): Iterable<Split> {
  if (count === 0) return yield [[], [...cards]]
  if (count === cards.length) return yield [[...cards], []]
  const [card, ...others] = cards
  for (const [chosen, rest] of splits(others, count - 1)) yield [[card, ...chosen], rest]
  for (const [chosen, rest] of splits(others, count)) yield [chosen, [card, ...rest]]
}

function totalDamage(attacks: readonly number[], defences: readonly number[]): number {
  return sum(attacks.map((attack, round) => damage(attack, defences[round])))
}

/** Whether any play at all, by both players, lets a seat end with a lead of `wanted` or more. */
function canLeadBy({ hands, penalties, attacker }: DuelView, seat: Seat, wanted: number): boolean {
  const lead = penalties[other(seat)] - penalties[seat]
  const attackCount = Math[attacker === seat ? 'ceil' : 'floor'](hands[seat].length / 2)
  // Its highest cards against their lowest come first, so an open duel is found to be open at once.
  for (const [attacks, defences] of splits(hands[seat].toReversed(), attackCount)) {
    for (const [theirDefences, theirAttacks] of splits(hands[other(seat)], attackCount)) {
      // High against low does the most damage, and like against like the least.
      const gain = totalDamage(attacks, theirDefences) - totalDamage(theirAttacks, defences.toReversed())
      if (lead + gain >= wanted) return true
    }
  }
  return false
}

/**
 * The result, once no cards can change it. It reads only what is public, so it says nothing of the face-down card.
 * The last round is left to be seen.
 */
export function settledResult(view: DuelView): { winner: Seat | null } | null {
  if (view.hands[0].length < 2) return null
  const winner = SEATS.find((seat) => !canLeadBy(view, other(seat), 0))
  if (winner !== undefined) return { winner }
  return SEATS.some((seat) => canLeadBy(view, seat, 1)) ? null : { winner: null }
}
