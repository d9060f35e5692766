import type { Chances } from '../../../../shared/blackjack/types'
import { DEALT, LAGS, type Hands, type Lag } from './hands'
import { standingIn, type Matchup, type Outcomes, type Scope, type Standing } from './standing'

/** What a player tells apart: every spot, or with the contest view, only their hands. */
export type Sight = 'table' | 'contest'

/**
 * Gives the chance of hitting at the spots `from` to `to`, which look alike to the player. `gain` is what
 * hitting adds there to the player's share of a win, a draw being half of one.
 */
type Chooser = (gain: number, from: number, to: number) => number

export const bestMove: Chooser = (gain) => (gain > 0 ? 1 : 0)

function everySpot({ count }: Hands): Scope {
  return { held: Array.from({ length: count - 1 }, (_, index) => index + 1), lags: LAGS }
}

function noOutcomes(spots: number): Outcomes {
  return { win: new Float64Array(spots), draw: new Float64Array(spots) }
}

function chances(win: number, draw: number, mass: number): Chances {
  // Sums that cancel can leave a share a rounding error outside its range.
  const won = Math.min(1, Math.max(0, win / mass))
  const drawn = Math.min(1 - won, draw / mass)
  return { win: won, draw: drawn, loss: 1 - won - drawn }
}

/** A player's play against a rival's known plan, worked out from the longest hands back to the deal. */
export class Reply {
  private readonly hands: Hands
  private readonly standing: Standing
  private readonly hit: Outcomes
  private readonly chosen: Outcomes

  constructor(matchup: Matchup, sight: Sight, choose: Chooser, scope: Scope = everySpot(matchup.hands)) {
    const { hands } = matchup
    this.hands = hands
    this.standing = standingIn(matchup, scope)
    this.hit = noOutcomes(hands.spots)
    this.chosen = noOutcomes(hands.spots)
    for (const hand of scope.held.toReversed()) {
      for (const lag of scope.lags) this.drawTo(hand, lag)
      const end = hands.firstSpot[hand + 1]
      const alike = sight === 'table' ? 1 : end - hands.firstSpot[hand]
      for (let from = hands.firstSpot[hand]; from < end; from += alike)
        this.decide(from, from + alike, choose)
    }
  }

  ofHitting(spot: number): Chances {
    return chances(this.hit.win[spot], this.hit.draw[spot], this.standing.mass[spot])
  }

  ofStanding(spot: number): Chances {
    const { stand, mass } = this.standing
    return chances(stand.win[spot], stand.draw[spot], mass[spot])
  }

  /** The chances before anyone has moved, for a player who was dealt one of these hands. */
  ofDeal(lag: Lag, dealt: readonly number[] = this.hands.children[0]): Chances {
    let [win, draw, mass] = [0, 0, 0]
    for (const hand of dealt) {
      win += this.standing.rivalBusts[lag][hand]
      mass += this.standing.rivalBusts[lag][hand]
      for (let rivalSize = DEALT; rivalSize <= DEALT + lag; rivalSize++) {
        const spot = this.hands.spot(hand, lag, rivalSize)
        win += this.chosen.win[spot]
        draw += this.chosen.draw[spot]
        mass += this.standing.mass[spot]
      }
    }
    return chances(win, draw, mass)
  }

  /** A card that busts the hand adds to neither wins nor draws, so only its children count. */
  private drawTo(hand: number, lag: Lag): void {
    const { hands, hit, chosen } = this
    const from = hands.spot(hand, lag, DEALT)
    const drawing = hands.size[hand] + lag - DEALT
    for (const child of hands.children[hand]) {
      const to = hands.spot(child, lag, DEALT)
      for (let step = 0; step <= drawing; step++) {
        hit.win[from + step] += chosen.win[to + step]
        hit.draw[from + step] += chosen.draw[to + step]
      }
      hit.win[from + drawing] += chosen.win[to + drawing + 1] + this.standing.rivalBusts[lag][child]
      hit.draw[from + drawing] += chosen.draw[to + drawing + 1]
    }
  }

  private decide(from: number, to: number, choose: Chooser): void {
    const { hit, chosen } = this
    const { stand } = this.standing
    let gain = 0
    for (let spot = from; spot < to; spot++) {
      gain += hit.win[spot] - stand.win[spot] + (hit.draw[spot] - stand.draw[spot]) / 2
    }
    const hitting = choose(gain, from, to)
    for (let spot = from; spot < to; spot++) {
      chosen.win[spot] = hitting * hit.win[spot] + (1 - hitting) * stand.win[spot]
      chosen.draw[spot] = hitting * hit.draw[spot] + (1 - hitting) * stand.draw[spot]
    }
  }
}
