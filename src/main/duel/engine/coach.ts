import type { Advice, CardAdvice } from '../../../shared/duel/analysis'
import type { DuelView } from '../../../shared/duel/types'
import type { Seat } from '../../../shared/table/seats'
import type { ReadResource } from '../../table/engine/bot'
import { reasonFor } from './reasons'
import { roundStatesUpTo } from './round-states'
import { duel } from './rules'
import { bookSolver } from './solver/book'
import type { Mix } from './solver/matrix-game'
import { forOpponent, RoundMatrix, valueOf, type RoundState } from './solver/round-matrix'
import type { Solver } from './solver/solver'

/** Values run from -1 to 1, and chances from 0 to 100. */
const POINTS_PER_VALUE = 50
/** A smaller cost is only the book's rounding error, and counts as 0. */
const MIN_COST = 0.005

/** One player's matrix, optimal mix and advice for a round. */
export interface RoundSolution {
  matrix: RoundMatrix
  mix: Mix
  cards: CardAdvice[]
}

export function chancesOf(solver: Solver, roundState: RoundState): number {
  return (1 + valueOf(solver, roundState)) * POINTS_PER_VALUE
}

/** Solves one round for both players. */
export function strongPlay(
  solver: Solver,
  roundState: RoundState,
): [mine: RoundSolution, theirs: RoundSolution] {
  const roundStates = [roundState, forOpponent(roundState)]
  const matrices = roundStates.map((each) => new RoundMatrix(solver, each))
  const mixes = matrices.map((matrix) => matrix.equilibrium())
  const [mine, theirs] = matrices.map((matrix, player) => {
    const cards = roundStates[player].mine.map((card, cardIndex) => {
      const share = mixes[player][cardIndex]
      const cost = (matrix.value - matrix.valueOfCard(cardIndex, mixes[1 - player])) * POINTS_PER_VALUE
      return { card, share, cost: cost < MIN_COST ? 0 : cost }
    })
    return { matrix, mix: mixes[player], cards }
  })
  return [mine, theirs]
}

/** Advice for the current round. It is the same before and after the attack is laid. */
export function advise(view: DuelView, seat: Seat, readResource: ReadResource): Advice {
  const solver = bookSolver(readResource)
  const roundStates = roundStatesUpTo(view, seat)
  const history = roundStates.map((roundState) => chancesOf(solver, roundState))
  const now = roundStates[view.rounds.length]
  const chances = history[view.rounds.length]
  if (now.mine.length === 0) return { chances, history, cards: [], reason: null }
  const [{ matrix, cards }] = strongPlay(solver, now)
  return { chances, history, cards, reason: reasonFor(solver, now, matrix, cards) }
}

/** Opens the book while the cards are dealt, so that the first advice does not wait for it. */
export function warmUp(readResource: ReadResource): void {
  advise(duel.start(null, 0), 0, readResource)
}
