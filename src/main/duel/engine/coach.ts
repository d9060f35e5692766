import type { Advice, CardAdvice } from '../../../shared/duel/analysis'
import type { DuelView } from '../../../shared/duel/types'
import type { Seat } from '../../../shared/table/seats'
import type { ReadResource } from '../../table/engine/bot'
import { bookSolver } from './solver/book'
import { Dilemma, fromTheOtherSide, valueOf, type Standing } from './solver/dilemma'
import type { Mix } from './solver/matrix-game'
import type { Solver } from './solver/solver'
import { standingsUpTo } from './standings'

/** Values run from -1 to 1, and chances from 0 to 100. */
const POINTS_PER_VALUE = 50
/** A smaller cost is the book's rounding. */
const LEAST_COST = 0.005

/** One side of a round under strong play. */
export interface Side {
  dilemma: Dilemma
  mix: Mix
  cards: CardAdvice[]
}

export function chancesOf(solver: Solver, standing: Standing): number {
  return (1 + valueOf(solver, standing)) * POINTS_PER_VALUE
}

/** Strong play in one round, for the side whose standing it is and for the other. */
export function strongPlay(solver: Solver, standing: Standing): [mine: Side, theirs: Side] {
  const standings = [standing, fromTheOtherSide(standing)]
  const dilemmas = standings.map((side) => new Dilemma(solver, side))
  const mixes = dilemmas.map((dilemma) => dilemma.equilibrium())
  const [mine, theirs] = dilemmas.map((dilemma, side) => {
    const cards = standings[side].mine.map((card, place) => {
      const share = mixes[side][place]
      const cost = (dilemma.value - dilemma.worthOfCard(place, mixes[1 - side])) * POINTS_PER_VALUE
      return { card, share, cost: cost < LEAST_COST ? 0 : cost }
    })
    return { dilemma, mix: mixes[side], cards }
  })
  return [mine, theirs]
}

/** The coach's word on the round under way, which is the same before and after the attack is laid. */
export function advise(view: DuelView, seat: Seat, readResource: ReadResource): Advice {
  const solver = bookSolver(readResource)
  const standings = standingsUpTo(view, seat)
  const history = standings.map((standing) => chancesOf(solver, standing))
  const now = standings[view.rounds.length]
  const cards = now.mine.length > 0 ? strongPlay(solver, now)[0].cards : []
  return { chances: history[view.rounds.length], history, cards }
}
