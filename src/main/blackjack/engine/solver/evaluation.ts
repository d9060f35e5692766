import type { Tally } from '../../../../shared/table/tally'
import { DEALT_SIZE, TURN_ORDERS, type Hands, type TurnOrder } from './hands'
import {
  standOutcomesOf,
  type InfoSetRange,
  type Matchup,
  type OutcomeWeights,
  type StandOutcomes,
} from './stand-outcomes'

/** The table view tells every information set apart. The contest view tells only the player's hands apart. */
export type ViewKind = 'table' | 'contest'

/**
 * Gives the chance of hitting at the information sets `from` to `to`, which the player cannot tell apart.
 * `gain` is what hitting adds there to the player's expected result, where a win is 1 and a draw 0.5.
 */
type Chooser = (gain: number, from: number, to: number) => number

export const bestMove: Chooser = (gain) => (gain > 0 ? 1 : 0)

function everyInfoSet({ count }: Hands): InfoSetRange {
  return { handNumbers: Array.from({ length: count - 1 }, (_, index) => index + 1), turnOrders: TURN_ORDERS }
}

function zeroWeights(infoSetCount: number): OutcomeWeights {
  return { win: new Float64Array(infoSetCount), draw: new Float64Array(infoSetCount) }
}

function tallyOf(win: number, draw: number, mass: number): Tally {
  // Sums that cancel can leave a share a rounding error outside its range.
  const won = Math.min(1, Math.max(0, win / mass))
  const drawn = Math.min(1 - won, draw / mass)
  return { wins: won, draws: drawn, losses: 1 - won - drawn }
}

/** A player's chances against a known policy, by backward induction from the longest hands to the deal. */
export class Evaluation {
  private readonly hands: Hands
  private readonly standOutcomes: StandOutcomes
  private readonly hit: OutcomeWeights
  private readonly chosen: OutcomeWeights

  constructor(
    matchup: Matchup,
    viewKind: ViewKind,
    choose: Chooser,
    range: InfoSetRange = everyInfoSet(matchup.hands),
  ) {
    const { hands } = matchup
    this.hands = hands
    this.standOutcomes = standOutcomesOf(matchup, range)
    this.hit = zeroWeights(hands.infoSetCount)
    this.chosen = zeroWeights(hands.infoSetCount)
    for (const hand of range.handNumbers.toReversed()) {
      for (const turnOrder of range.turnOrders) this.addHitOutcomes(hand, turnOrder)
      const end = hands.firstInfoSet[hand + 1]
      const groupSize = viewKind === 'table' ? 1 : end - hands.firstInfoSet[hand]
      for (let from = hands.firstInfoSet[hand]; from < end; from += groupSize)
        this.decide(from, from + groupSize, choose)
    }
  }

  /** The chance of the information sets `from` to `to`, for one order of the player's cards. */
  massOf(from: number, to: number): number {
    return this.standOutcomes.mass.subarray(from, to).reduce((total, mass) => total + mass, 0)
  }

  ofHitting(infoSet: number): Tally {
    return tallyOf(this.hit.win[infoSet], this.hit.draw[infoSet], this.standOutcomes.mass[infoSet])
  }

  ofStanding(infoSet: number): Tally {
    const { stand, mass } = this.standOutcomes
    return tallyOf(stand.win[infoSet], stand.draw[infoSet], mass[infoSet])
  }

  /** The chances before anyone has moved, for a player who was dealt one of these hands. */
  ofDeal(turnOrder: TurnOrder, dealt: readonly number[] = this.hands.children[0]): Tally {
    let [win, draw, mass] = [0, 0, 0]
    for (const hand of dealt) {
      win += this.standOutcomes.opponentBusts[turnOrder][hand]
      mass += this.standOutcomes.opponentBusts[turnOrder][hand]
      for (let opponentSize = DEALT_SIZE; opponentSize <= DEALT_SIZE + turnOrder; opponentSize++) {
        const infoSet = this.hands.infoSet(hand, turnOrder, opponentSize)
        win += this.chosen.win[infoSet]
        draw += this.chosen.draw[infoSet]
        mass += this.standOutcomes.mass[infoSet]
      }
    }
    return tallyOf(win, draw, mass)
  }

  /** A card that busts the hand adds to neither wins nor draws, so only its children count. */
  private addHitOutcomes(hand: number, turnOrder: TurnOrder): void {
    const { hands, hit, chosen } = this
    const from = hands.infoSet(hand, turnOrder, DEALT_SIZE)
    const drawing = hands.size[hand] + turnOrder - DEALT_SIZE
    for (const child of hands.children[hand]) {
      const to = hands.infoSet(child, turnOrder, DEALT_SIZE)
      for (let step = 0; step <= drawing; step++) {
        hit.win[from + step] += chosen.win[to + step]
        hit.draw[from + step] += chosen.draw[to + step]
      }
      hit.win[from + drawing] +=
        chosen.win[to + drawing + 1] + this.standOutcomes.opponentBusts[turnOrder][child]
      hit.draw[from + drawing] += chosen.draw[to + drawing + 1]
    }
  }

  private decide(from: number, to: number, choose: Chooser): void {
    const { hit, chosen } = this
    const { stand } = this.standOutcomes
    let gain = 0
    for (let infoSet = from; infoSet < to; infoSet++) {
      gain += hit.win[infoSet] - stand.win[infoSet] + (hit.draw[infoSet] - stand.draw[infoSet]) / 2
    }
    const hitting = choose(gain, from, to)
    for (let infoSet = from; infoSet < to; infoSet++) {
      chosen.win[infoSet] = hitting * hit.win[infoSet] + (1 - hitting) * stand.win[infoSet]
      chosen.draw[infoSet] = hitting * hit.draw[infoSet] + (1 - hitting) * stand.draw[infoSet]
    }
  }
}
