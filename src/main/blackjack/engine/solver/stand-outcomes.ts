import { DECK } from '../rules'
import { COPIES, DEALT_SIZE, MAX_HAND_SIZE, TURN_ORDERS, type Hands, type TurnOrder } from './hands'
import { reachOf, type Policy } from './policy'

/** One pair of up cards, and the opponent's policy for it. */
export interface Matchup {
  hands: Hands
  opponent: Hands
  opponentPolicy: Policy
}

/** The information sets to work out: those of these hands, in rising order, at these turn orders. */
export interface InfoSetRange {
  handNumbers: readonly number[]
  turnOrders: readonly TurnOrder[]
}

/** The chance of reaching each information set and then winning, or drawing. The rest of its mass loses. */
export interface OutcomeWeights {
  win: Float64Array
  draw: Float64Array
}

/**
 * The outcomes that do not depend on the player's later choices. Every figure is a joint chance: of one order
 * of the player's cards, and of the opponent's cards and moves.
 */
export interface StandOutcomes {
  /** The chance of each information set, for a player who hits until they reach it. */
  mass: Float64Array
  stand: OutcomeWeights
  /** By turn order and hand: the chance that the opponent busts between the hand's last card and its turn. */
  opponentBusts: readonly Float64Array[]
}

/** The number of ordered ways to draw so many cards, once the two up cards are out. */
const ORDERED_DRAWS = [1]
for (let drawn = 0; drawn < 2 * MAX_HAND_SIZE; drawn++)
  ORDERED_DRAWS.push(ORDERED_DRAWS[drawn] * (DECK.length - 2 - drawn))

function dot(a: Float64Array, b: Float64Array, from: number, to: number): number {
  let sum = 0
  for (let index = from; index < to; index++) sum += a[index] * b[index]
  return sum
}

/**
 * The opponent's reach probabilities, given the player's turn order and the size of hand that they stand on.
 */
interface OpponentWeights {
  /** By hand: the reach of standing on it. */
  standReach: Float64Array
  /** By hand: the reach of holding it while the player is still drawing. */
  holdReach: Float64Array
}

function opponentWeights(
  { opponent, opponentPolicy }: Matchup,
  reach: Float64Array,
  turnOrder: TurnOrder,
  size: number,
): OpponentWeights {
  const opponentTurnOrder = turnOrder === 0 ? 1 : 0
  const standReach = new Float64Array(opponent.count)
  const holdReach = new Float64Array(opponent.count)
  for (let hand = 1; hand < opponent.count; hand++) {
    const drawing = opponent.size[hand] + opponentTurnOrder
    const infoSet = opponent.infoSet(hand, opponentTurnOrder, Math.min(size, drawing))
    standReach[hand] = reach[infoSet] * (1 - opponentPolicy[infoSet])
    holdReach[hand] = reach[opponent.infoSet(hand, opponentTurnOrder, drawing)]
  }
  return { standReach, holdReach }
}

/** Counts, for each of the opponent's hands, the ways to draw it in one order and the player's `hand` too. */
function countWays(ways: Float64Array, mine: Hands, hand: number, opponent: Hands): void {
  const left = COPIES.slice()
  left[mine.up]--
  left[opponent.up]--
  ways[0] = 1
  for (let rest = hand; rest > 0; rest = mine.parent[rest]) ways[0] *= left[mine.added[rest]]--
  const { count, parent, added, addedBefore } = opponent
  for (let theirs = 1; theirs < count; theirs++) {
    ways[theirs] = ways[parent[theirs]] * (left[added[theirs]] - addedBefore[theirs])
  }
}

/**
 * Compares each of the player's hands with each of the opponent's. Nearly all the solver's time goes here.
 */
export function standOutcomesOf(matchup: Matchup, { handNumbers, turnOrders }: InfoSetRange): StandOutcomes {
  const { hands: mine, opponent, opponentPolicy } = matchup
  const [mass, win, draw] = Array.from({ length: 3 }, () => new Float64Array(mine.infoSetCount))
  const opponentBusts = TURN_ORDERS.map(() => new Float64Array(mine.count))
  const reach = reachOf(opponent, opponentPolicy)
  const ways = new Float64Array(opponent.count)

  function addHand(hand: number, turnOrder: TurnOrder, { standReach, holdReach }: OpponentWeights): void {
    const size = mine.size[hand]
    const points = mine.points[hand]
    const drawing = size + turnOrder
    const stillDrawing = mine.infoSet(hand, turnOrder, drawing)
    const chanceOfHolding = (cards: number): number =>
      dot(holdReach, ways, opponent.from(cards), opponent.from(cards + 1)) / ORDERED_DRAWS[size + cards - 2]

    // Against an opponent who is still drawing, start from a certain win, and subtract each way in which they
    // stand on an equal or higher total. That covers their busts without listing them.
    mass[stillDrawing] = win[stillDrawing] = chanceOfHolding(drawing)
    for (let cards = DEALT_SIZE; cards <= MAX_HAND_SIZE; cards++) {
      const orders = ORDERED_DRAWS[size + cards - 2]
      const firstEqual = opponent.from(cards, points)
      const firstHigher = opponent.from(cards, points + 1)
      const drawn = dot(standReach, ways, firstEqual, firstHigher) / orders
      const lost = dot(standReach, ways, firstHigher, opponent.from(cards + 1)) / orders
      if (cards >= drawing) {
        win[stillDrawing] -= drawn + lost
        draw[stillDrawing] += drawn
      } else {
        const infoSet = mine.infoSet(hand, turnOrder, cards)
        win[infoSet] = dot(standReach, ways, opponent.from(cards), firstEqual) / orders
        draw[infoSet] = drawn
        mass[infoSet] = win[infoSet] + drawn + lost
      }
    }
    if (drawing > DEALT_SIZE)
      opponentBusts[turnOrder][hand] =
        chanceOfHolding(drawing - 1) - mass[stillDrawing - 1] - mass[stillDrawing]
  }

  let size = 0
  let weights: OpponentWeights[] = []
  for (const hand of handNumbers) {
    if (mine.size[hand] > size) {
      size = mine.size[hand]
      weights = turnOrders.map((turnOrder) => opponentWeights(matchup, reach, turnOrder, size))
    }
    countWays(ways, mine, hand, opponent)
    for (let index = 0; index < turnOrders.length; index++) addHand(hand, turnOrders[index], weights[index])
  }
  return { mass, stand: { win, draw }, opponentBusts }
}
