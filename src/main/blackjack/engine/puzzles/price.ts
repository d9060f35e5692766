import type { BlackjackExplanation } from '../../../../shared/blackjack/puzzle-schema'
import type { Position } from '../../../../shared/puzzles/types'
import type { ReadResource } from '../../../table/engine/bot'
import { replay } from '../../../table/engine/rules'
import { advise, expectedResult } from '../coach'
import { blackjack } from '../rules'

/** The coach's odds for a decision, from what its player can see. */
export function price(
  { transcript, seat }: Position<'blackjack'>,
  readResource: ReadResource,
): Omit<BlackjackExplanation, 'played'> {
  const advice = advise(blackjack.view(replay(blackjack, transcript), seat), seat, readResource)
  return { advice, gap: Math.abs(expectedResult(advice.hit) - expectedResult(advice.stand)) }
}
