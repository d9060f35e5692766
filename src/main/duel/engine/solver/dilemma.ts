import { sum } from '../../../../shared/platform/collections'
import { damage } from '../rules'
import { handOf } from './hands'
import { bestSafeMix, expectation, gameValue, normalised, type Mix, type Payoffs } from './matrix-game'
import type { Solver } from './solver'

/** The start of a round as one side sees it. Hands are sorted upward, and hold at least one card. */
export interface Standing {
  mine: readonly number[]
  theirs: readonly number[]
  /** Their penalty points minus mine. */
  lead: number
  attacking: boolean
}

/** What a point of final margin is worth beside the result: enough to break ties, and no more. */
const MARGIN_WORTH = 1e-6

export function fromTheOtherSide({ mine, theirs, lead, attacking }: Standing): Standing {
  return { mine: theirs, theirs: mine, lead: -lead, attacking: !attacking }
}

/** My chance of winning minus my chance of losing. The hands may be empty. */
export function valueOf(solver: Solver, standing: Standing): number {
  if (!standing.attacking) return -valueOf(solver, fromTheOtherSide(standing))
  return solver.value(handOf(standing.mine), handOf(standing.theirs), standing.lead)
}

/** One side's choice of a card, as a matrix game. Cards are known by their places in the hands. */
export class Dilemma {
  readonly value: number
  private readonly size: number
  private readonly payoffs: Payoffs
  /** Roughly the final lead that follows each pair of cards. */
  private readonly margins: Float64Array

  constructor(solver: Solver, { mine, theirs, lead, attacking }: Standing) {
    this.size = mine.length
    this.payoffs = new Float64Array(this.size ** 2)
    this.margins = new Float64Array(this.size ** 2)
    const [myHand, theirHand] = [handOf(mine), handOf(theirs)]
    let at = 0
    for (const card of mine) {
      for (const reply of theirs) {
        const [myRest, theirRest] = [myHand ^ (1 << card), theirHand ^ (1 << reply)]
        if (attacking) {
          const next = lead + damage(card, reply)
          this.payoffs[at] = -solver.value(theirRest, myRest, -next)
          this.margins[at++] = next + solver.fairLead(theirRest, myRest)
        } else {
          const next = lead - damage(reply, card)
          this.payoffs[at] = solver.value(myRest, theirRest, next)
          this.margins[at++] = next - solver.fairLead(myRest, theirRest)
        }
      }
    }
    this.value = gameValue(this.payoffs, this.size)
  }

  /** What my card is worth against a mix of theirs. */
  worthOfCard(place: number, theirs: Mix): number {
    return expectation(theirs, (reply) => this.payoffs[place * this.size + reply])
  }

  /** What a mix of mine is worth against their card. */
  worthOfMix(mine: Mix, reply: number): number {
    return expectation(mine, (place) => this.payoffs[place * this.size + reply])
  }

  /** The best answer to `expected` of those that can lose no more than `stake` of the position's value. */
  bestAnswer(expected: Mix, stake: number): Mix {
    const merit = expected.map((_, place) => {
      const margin = expectation(expected, (reply) => this.margins[place * this.size + reply])
      return this.worthOfCard(place, expected) + MARGIN_WORTH * margin
    })
    return bestSafeMix(this.payoffs, this.value - stake, merit)
  }

  /**
   * Many mixes may be optimal, and in a decided duel all are. This is the average, over their cards, of the
   * optimal mix that answers that card best. So it punishes every card that any optimal mix punishes, and
   * plays for the margin when the result is settled.
   */
  equilibrium(): Mix {
    const places = Array.from({ length: this.size }, (_, place) => place)
    const certain = (reply: number): Mix => places.map((place) => (place === reply ? 1 : 0))
    const answers = places.map((reply) => this.bestAnswer(certain(reply), 0))
    return normalised(places.map((place) => sum(answers.map((answer) => answer[place]))))
  }
}
