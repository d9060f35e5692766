import { blackjack, DECK } from '../../../src/main/blackjack/engine/rules'
import { replay } from '../../../src/main/table/engine/rules'
import { rankOf } from '../../../src/shared/blackjack/types'
import { OUTCOMES } from '../../../src/shared/table/tally'

/** A round that seat 0 opens, from each seat's ranks in the order drawn, and moves such as 'hhs'. */
export function transcriptOf(ranks0, ranks1, letters = '') {
  const moves = [...letters].map((letter) => (letter === 'h' ? 'hit' : 'stand'))
  const ranks = [ranks0.split(' '), ranks1.split(' ')]
  const rest = [...DECK]
  const deal = []
  function give(seat) {
    const rank = ranks[seat].shift()
    const index = rest.findIndex((card) => rankOf(card) === rank)
    if (index < 0) throw new Error(`Seat ${seat} cannot be given ${rank}`)
    deal.push(...rest.splice(index, 1))
  }
  for (const seat of [0, 1, 0, 1]) give(seat)
  moves.forEach((move, index) => {
    if (move === 'hit') give(replay(blackjack, { deal, first: 0, moves: moves.slice(0, index) }).turn)
  })
  return { deal, first: 0, moves }
}

export function stateOf(...round) {
  return replay(blackjack, transcriptOf(...round))
}

/** Win, draw and loss for the first mover, when each seat stands on so many points. */
export const THRESHOLD_CHANCES = [
  [12, 12, { wins: 0.451414, draws: 0.097172, losses: 0.451414 }],
  [15, 12, { wins: 0.537852, draws: 0.081226, losses: 0.380922 }],
  [15, 17, { wins: 0.426807, draws: 0.08658, losses: 0.486614 }],
  [17, 17, { wins: 0.430305, draws: 0.102261, losses: 0.467434 }],
]

/** The furthest that any observed share lies from its exact chance, in standard errors. */
export function standardErrorsApart(shares, chances, trials) {
  return Math.max(
    ...OUTCOMES.map((outcome) => {
      const chance = chances[outcome]
      return Math.abs(shares[outcome] - chance) / Math.sqrt((chance * (1 - chance) + 1 / trials) / trials)
    }),
  )
}
