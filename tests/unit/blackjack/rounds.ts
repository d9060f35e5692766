import { blackjack, DECK } from '../../../src/main/blackjack/engine/rules'
import { replay } from '../../../src/main/table/engine/rules'
import { rankOf } from '../../../src/shared/blackjack/types'

/** A round that seat 0 opens, from each seat's ranks in the order drawn, and moves such as 'hhs'. */
export function transcriptOf(ranks0, ranks1, letters = '') {
  const moves = [...letters].map((letter) => (letter === 'h' ? 'hit' : 'stand'))
  const ranks = [ranks0.split(' '), ranks1.split(' ')]
  const rest = [...DECK]
  const deal = []
  function give(seat) {
    const rank = ranks[seat].shift()
    const place = rest.findIndex((card) => rankOf(card) === rank)
    if (place < 0) throw new Error(`Seat ${seat} cannot be given ${rank}`)
    deal.push(...rest.splice(place, 1))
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
export const THRESHOLD_TABLE = [
  [12, 12, { win: 0.451414, draw: 0.097172, loss: 0.451414 }],
  [15, 12, { win: 0.537852, draw: 0.081226, loss: 0.380922 }],
  [15, 17, { win: 0.426807, draw: 0.08658, loss: 0.486614 }],
  [17, 17, { win: 0.430305, draw: 0.102261, loss: 0.467434 }],
]

/** The furthest that any observed share lies from its exact chance, in standard errors. */
export function errorsApart(shares, chances, trials) {
  return Math.max(
    ...['win', 'draw', 'loss'].map((outcome) => {
      const chance = chances[outcome]
      return Math.abs(shares[outcome] - chance) / Math.sqrt((chance * (1 - chance) + 1 / trials) / trials)
    }),
  )
}
