import { DECK } from '../rules'
import { COPIES, DEALT, LAGS, LONGEST, type Hands, type Lag } from './hands'
import { reachOf, type Plan } from './plan'

/** One pair of up cards, and the rival's plan for it. */
export interface Matchup {
  hands: Hands
  rival: Hands
  rivalPlan: Plan
}

/** The spots to work out: those of these hands, in rising order, at these lags. */
export interface Scope {
  held: readonly number[]
  lags: readonly Lag[]
}

/** The chances of coming to each spot and then winning, or drawing. What is left of its mass is lost. */
export interface Outcomes {
  win: Float64Array
  draw: Float64Array
}

/**
 * All that a player's own later choices cannot change. Every figure is a joint chance: of one order of the
 * player's cards, and of the rival's cards and moves.
 */
export interface Standing {
  /** The chance of each spot, for a player who hits until they are there. */
  mass: Float64Array
  stand: Outcomes
  /** By lag and hand: the chance that the rival busts between the hand's last card and its turn. */
  rivalBusts: readonly Float64Array[]
}

/** The number of ordered ways to draw so many cards, once the two up cards are out. */
const ORDERS = [1]
for (let drawn = 0; drawn < 2 * LONGEST; drawn++) ORDERS.push(ORDERS[drawn] * (DECK.length - 2 - drawn))

function dot(a: Float64Array, b: Float64Array, from: number, to: number): number {
  let sum = 0
  for (let index = from; index < to; index++) sum += a[index] * b[index]
  return sum
}

/** The rival's side of the sums, for a player with some lag who stands on some number of cards. */
interface RivalWeights {
  /** By hand: the reach of standing on it. */
  stops: Float64Array
  /** By hand: the reach of holding it while the player is still drawing. */
  holds: Float64Array
}

function weigh({ rival, rivalPlan }: Matchup, reach: Float64Array, lag: Lag, size: number): RivalWeights {
  const rivalLag = lag === 0 ? 1 : 0
  const stops = new Float64Array(rival.count)
  const holds = new Float64Array(rival.count)
  for (let hand = 1; hand < rival.count; hand++) {
    const drawing = rival.size[hand] + rivalLag
    const spot = rival.spot(hand, rivalLag, Math.min(size, drawing))
    stops[hand] = reach[spot] * (1 - rivalPlan[spot])
    holds[hand] = reach[rival.spot(hand, rivalLag, drawing)]
  }
  return { stops, holds }
}

/** Counts, for each of the rival's hands, the ways to draw it in one order and the player's `hand` too. */
function countWays(ways: Float64Array, mine: Hands, hand: number, rival: Hands): void {
  const left = COPIES.slice()
  left[mine.up]--
  left[rival.up]--
  ways[0] = 1
  for (let rest = hand; rest > 0; rest = mine.parent[rest]) ways[0] *= left[mine.added[rest]]--
  const { count, parent, added, addedBefore } = rival
  for (let theirs = 1; theirs < count; theirs++) {
    ways[theirs] = ways[parent[theirs]] * (left[added[theirs]] - addedBefore[theirs])
  }
}

/** Sets every hand of the player's against every hand of the rival's. Nearly all the solver's time goes here. */
export function standingIn(matchup: Matchup, { held, lags }: Scope): Standing {
  const { hands: mine, rival, rivalPlan } = matchup
  const [mass, win, draw] = Array.from({ length: 3 }, () => new Float64Array(mine.spots))
  const rivalBusts = LAGS.map(() => new Float64Array(mine.count))
  const reach = reachOf(rival, rivalPlan)
  const ways = new Float64Array(rival.count)

  function settle(hand: number, lag: Lag, { stops, holds }: RivalWeights): void {
    const size = mine.size[hand]
    const points = mine.points[hand]
    const drawing = size + lag
    const open = mine.spot(hand, lag, drawing)
    const holding = (cards: number): number =>
      dot(holds, ways, rival.from(cards), rival.from(cards + 1)) / ORDERS[size + cards - 2]

    // A rival who draws on alone is taken to bust, less every way of standing that beats or ties the hand.
    mass[open] = win[open] = holding(drawing)
    for (let cards = DEALT; cards <= LONGEST; cards++) {
      const orders = ORDERS[size + cards - 2]
      const level = rival.from(cards, points)
      const above = rival.from(cards, points + 1)
      const drawn = dot(stops, ways, level, above) / orders
      const lost = dot(stops, ways, above, rival.from(cards + 1)) / orders
      if (cards >= drawing) {
        win[open] -= drawn + lost
        draw[open] += drawn
      } else {
        const spot = mine.spot(hand, lag, cards)
        win[spot] = dot(stops, ways, rival.from(cards), level) / orders
        draw[spot] = drawn
        mass[spot] = win[spot] + drawn + lost
      }
    }
    if (drawing > DEALT) rivalBusts[lag][hand] = holding(drawing - 1) - mass[open - 1] - mass[open]
  }

  let size = 0
  let weights: RivalWeights[] = []
  for (const hand of held) {
    if (mine.size[hand] > size) {
      size = mine.size[hand]
      weights = lags.map((lag) => weigh(matchup, reach, lag, size))
    }
    countWays(ways, mine, hand, rival)
    for (let index = 0; index < lags.length; index++) settle(hand, lags[index], weights[index])
  }
  return { mass, stand: { win, draw }, rivalBusts }
}
