import { Evaluation, type ViewKind } from './evaluation'
import { handsWith, type Hands } from './hands'
import { reachOf, withRandomErrors, type Policy } from './policy'

/** A player who learns by counterfactual regret minimisation (predictive CFR+). */
class RegretMinimiser {
  private readonly policy: Policy
  private readonly hitRegret: Float64Array
  private readonly standRegret: Float64Array
  /** Running sums for the average policy, which is the one that converges. */
  private readonly hits: Float64Array
  private readonly visits: Float64Array

  constructor(
    private readonly hands: Hands,
    private readonly viewKind: ViewKind,
  ) {
    this.policy = new Float64Array(hands.infoSetCount).fill(0.5)
    this.hitRegret = new Float64Array(hands.infoSetCount)
    this.standRegret = new Float64Array(hands.infoSetCount)
    this.hits = new Float64Array(hands.infoSetCount)
    this.visits = new Float64Array(hands.infoSetCount)
  }

  /** The opponent is given random errors, so that the policy also covers moves that no good player makes. */
  learnFrom(opponent: RegretMinimiser): void {
    const matchup = {
      hands: this.hands,
      opponent: opponent.hands,
      opponentPolicy: withRandomErrors(opponent.policy),
    }
    new Evaluation(matchup, this.viewKind, (gain, from, to) => this.updateRegrets(gain, from, to))
  }

  private updateRegrets(gain: number, from: number, to: number): number {
    const { policy, hitRegret, standRegret } = this
    const forHit = (1 - policy[from]) * gain
    const forStand = -policy[from] * gain
    hitRegret[from] = Math.max(0, hitRegret[from] + forHit)
    standRegret[from] = Math.max(0, standRegret[from] + forStand)
    // The newest regret counts twice, as a forecast of the next.
    const hit = Math.max(0, hitRegret[from] + forHit)
    const stand = Math.max(0, standRegret[from] + forStand)
    if (hit + stand > 0) policy.fill(hit / (hit + stand), from, to)
    return policy[from]
  }

  addToAverage(weight: number): void {
    reachOf(this.hands, withRandomErrors(this.policy)).forEach((reach, infoSet) => {
      this.hits[infoSet] += weight * reach * this.policy[infoSet]
      this.visits[infoSet] += weight * reach
    })
  }

  average(): Policy {
    return this.hits.map((hits, infoSet) => hits / this.visits[infoSet])
  }
}

/** The policies of both players for one pair of up cards, whichever of them moves first. */
export function equilibrium(
  up: number,
  opponentUp: number,
  viewKind: ViewKind,
  iterations: number,
): [Policy, Policy] {
  const one = new RegretMinimiser(handsWith(up), viewKind)
  const two = new RegretMinimiser(handsWith(opponentUp), viewKind)
  for (let iteration = 1; iteration <= iterations; iteration++) {
    one.learnFrom(two)
    two.learnFrom(one)
    // The first policies are far from the equilibrium, so the average leaves them out.
    const weight = iteration - iterations / 4
    if (weight <= 0) continue
    one.addToAverage(weight)
    two.addToAverage(weight)
  }
  return [one.average(), two.average()]
}
