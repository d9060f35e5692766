import { sumBy } from '../../../../shared/platform/collections'
import { damage } from '../damage'
import { handOf } from './hands'
import { bestSafeMix, expectation, gameValue, normalised, type Mix, type Payoffs } from './matrix-game'
import type { Solver } from './solver'

/** The start of a round as one player sees it. Hands are sorted lowest first. */
export interface RoundState {
  mine: readonly number[]
  theirs: readonly number[]
  /** Their penalty points minus mine. */
  lead: number
  attacking: boolean
}

/** The weight of a point of final margin, next to the result: only enough to break ties. */
const MARGIN_WEIGHT = 1e-6

export function forOpponent({ mine, theirs, lead, attacking }: RoundState): RoundState {
  return { mine: theirs, theirs: mine, lead: -lead, attacking: !attacking }
}

/** My chance of winning minus my chance of losing. The hands may be empty. */
export function valueOf(solver: Solver, roundState: RoundState): number {
  if (!roundState.attacking) return -valueOf(solver, forOpponent(roundState))
  return solver.value(handOf(roundState.mine), handOf(roundState.theirs), roundState.lead)
}

/**
 * One player's choice of a card, as a matrix game. Rows and columns are indexes into the two hands, which
 * must not be empty.
 */
export class RoundMatrix {
  readonly value: number
  private readonly size: number
  private readonly payoffs: Payoffs
  /** Roughly the final lead that follows each pair of cards. */
  private readonly margins: Float64Array

  constructor(solver: Solver, { mine, theirs, lead, attacking }: RoundState) {
    this.size = mine.length
    this.payoffs = new Float64Array(this.size ** 2)
    this.margins = new Float64Array(this.size ** 2)
    const [myHand, theirHand] = [handOf(mine), handOf(theirs)]
    let at = 0
    for (const card of mine) {
      for (const theirCard of theirs) {
        const [myRest, theirRest] = [myHand ^ (1 << card), theirHand ^ (1 << theirCard)]
        if (attacking) {
          const next = lead + damage(card, theirCard)
          this.payoffs[at] = -solver.value(theirRest, myRest, -next)
          this.margins[at++] = next + solver.fairLead(theirRest, myRest)
        } else {
          const next = lead - damage(theirCard, card)
          this.payoffs[at] = solver.value(myRest, theirRest, next)
          this.margins[at++] = next - solver.fairLead(myRest, theirRest)
        }
      }
    }
    this.value = gameValue(this.payoffs, this.size)
  }

  /** What my card is worth against each card of theirs. */
  valuesOfCard(myIndex: number): number[] {
    return Array.from(this.payoffs.subarray(myIndex * this.size, (myIndex + 1) * this.size))
  }

  /** What my card is worth against a mix of theirs. */
  valueOfCard(myIndex: number, theirs: Mix): number {
    return expectation(theirs, (theirIndex) => this.payoffs[myIndex * this.size + theirIndex])
  }

  /** What a mix of mine is worth against their card. */
  valueOfMix(mine: Mix, theirIndex: number): number {
    return expectation(mine, (myIndex) => this.payoffs[myIndex * this.size + theirIndex])
  }

  /** The best response to `expected` among the mixes that lose at most `maxRisk` of the position's value. */
  bestResponse(expected: Mix, maxRisk: number): Mix {
    const objective = expected.map((_, myIndex) => {
      const margin = expectation(expected, (theirIndex) => this.margins[myIndex * this.size + theirIndex])
      return this.valueOfCard(myIndex, expected) + MARGIN_WEIGHT * margin
    })
    return bestSafeMix(this.payoffs, this.value - maxRisk, objective)
  }

  /**
   * Many mixes may be optimal, and in a decided duel all are. This is the average, over their cards, of the
   * optimal mix that answers that card best. So it punishes every card that any optimal mix punishes, and
   * plays for the margin when the result is settled.
   */
  equilibrium(): Mix {
    const indexes = Array.from({ length: this.size }, (_, index) => index)
    const certain = (theirIndex: number): Mix => indexes.map((index) => (index === theirIndex ? 1 : 0))
    const responses = indexes.map((theirIndex) => this.bestResponse(certain(theirIndex), 0))
    return normalised(indexes.map((myIndex) => sumBy(responses, (response) => response[myIndex])))
  }
}
