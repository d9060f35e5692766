import type { BlackjackMove } from '../../../../shared/blackjack/types'
import type { SeatedGame } from '../../../table/engine/card-game'
import { indexedHandOf } from '../info-set'
import { blackjack } from '../rules'
import type { Stakes } from './stakes'

/** By hand: how many times a bot made each move, with one pair of up cards. */
export type Choices = Record<BlackjackMove, Uint32Array> & { stakes: Stakes }

export function countChoices(
  games: Iterable<SeatedGame<'blackjack'>>,
  allStakes: Stakes[][],
): { rounds: number; choices: Choices[] } {
  const choices = allStakes.map((row) =>
    row.map((stakes) => {
      const { count } = stakes.hands
      return { stakes, hit: new Uint32Array(count), stand: new Uint32Array(count) }
    }),
  )
  let rounds = 0
  for (const { transcript, seat } of games) {
    rounds++
    let state = blackjack.start(transcript.deal, transcript.first)
    for (const move of transcript.moves) {
      if (state.turn === seat) {
        const { hands, hand, opponentUp } = indexedHandOf(state, seat)
        choices[hands.up - 1][opponentUp - 1][move][hand]++
      }
      state = blackjack.apply(state, move)
    }
  }
  return { rounds, choices: choices.flat() }
}
