import { handsWith, type Hands } from './hands'
import { reachOf, withSlips, type Plan } from './plan'
import { Reply, type Sight } from './reply'

/** A player who learns by counterfactual regret minimisation (predictive CFR+). */
class Learner {
  private readonly plan: Plan
  private readonly hitRegret: Float64Array
  private readonly standRegret: Float64Array
  /** Running sums for the average plan, which is the one that converges. */
  private readonly hits: Float64Array
  private readonly visits: Float64Array

  constructor(
    private readonly hands: Hands,
    private readonly sight: Sight,
  ) {
    this.plan = new Float64Array(hands.spots).fill(0.5)
    this.hitRegret = new Float64Array(hands.spots)
    this.standRegret = new Float64Array(hands.spots)
    this.hits = new Float64Array(hands.spots)
    this.visits = new Float64Array(hands.spots)
  }

  /** The rival slips, so that the plan also makes sense after moves that no good player would make. */
  learnFrom(rival: Learner): void {
    const matchup = { hands: this.hands, rival: rival.hands, rivalPlan: withSlips(rival.plan) }
    new Reply(matchup, this.sight, (gain, from, to) => this.adjust(gain, from, to))
  }

  private adjust(gain: number, from: number, to: number): number {
    const { plan, hitRegret, standRegret } = this
    const forHit = (1 - plan[from]) * gain
    const forStand = -plan[from] * gain
    hitRegret[from] = Math.max(0, hitRegret[from] + forHit)
    standRegret[from] = Math.max(0, standRegret[from] + forStand)
    // The newest regret counts twice, as a forecast of the next.
    const hit = Math.max(0, hitRegret[from] + forHit)
    const stand = Math.max(0, standRegret[from] + forStand)
    if (hit + stand > 0) plan.fill(hit / (hit + stand), from, to)
    return plan[from]
  }

  remember(weight: number): void {
    reachOf(this.hands, withSlips(this.plan)).forEach((reach, spot) => {
      this.hits[spot] += weight * reach * this.plan[spot]
      this.visits[spot] += weight * reach
    })
  }

  average(): Plan {
    return this.hits.map((hits, spot) => hits / this.visits[spot])
  }
}

/** The plans of both players for one pair of up cards, whichever of them moves first. */
export function equilibrium(up: number, rivalUp: number, sight: Sight, iterations: number): [Plan, Plan] {
  const one = new Learner(handsWith(up), sight)
  const two = new Learner(handsWith(rivalUp), sight)
  for (let iteration = 1; iteration <= iterations; iteration++) {
    one.learnFrom(two)
    two.learnFrom(one)
    // The first plans are wild, and are left out of the average.
    const weight = iteration - iterations / 4
    if (weight <= 0) continue
    one.remember(weight)
    two.remember(weight)
  }
  return [one.average(), two.average()]
}
