import { UP_CARDS } from '../../../../shared/blackjack/leaks'
import type { BlackjackMove, Total } from '../../../../shared/blackjack/types'
import { MAX_POINTS } from '../total'
import type { Choices } from './choices'
import { handReach, type Stakes } from './stakes'

/** Two twos, and two aces. */
const LOWEST = { hard: 4, soft: 12 }

type ByMove = Record<BlackjackMove, number>

/** The sums over all the hands with one total, against one up card. */
export interface Cell {
  upCard: number
  /** How many times the bot made each move, and how many times Hard would have in its place. */
  made: ByMove
  hardWouldMake: ByMove
  /** By the best move: how many times it was met, and how many of those the bot hit. */
  metWhenBest: ByMove
  hitWhenBest: ByMove
  /** The chance that Hard makes each move here in a round against itself. */
  hardChance: ByMove
  /** The edge lost by making each move where the other was better. */
  cost: ByMove
}

export interface Row extends Total {
  cells: Cell[]
}

function emptyRows(soft: boolean): Row[] {
  const lowest = soft ? LOWEST.soft : LOWEST.hard
  const none = (): ByMove => ({ hit: 0, stand: 0 })
  return Array.from({ length: MAX_POINTS + 1 - lowest }, (_, index) => ({
    points: lowest + index,
    soft,
    cells: UP_CARDS.map((upCard) => ({
      upCard,
      made: none(),
      hardWouldMake: none(),
      metWhenBest: none(),
      hitWhenBest: none(),
      hardChance: none(),
      cost: none(),
    })),
  }))
}

/** Prices a bot's choices, and sums them by total and up card. The method is in docs/leaks.md. */
export function pricedRows(allChoices: readonly Choices[]): Row[] {
  const [hardRows, softRows] = [emptyRows(false), emptyRows(true)]

  function eachHand(
    { hands, opponentUp, gain }: Stakes,
    visit: (hand: number, cell: Cell, best: BlackjackMove) => void,
  ): void {
    const column = UP_CARDS.indexOf(opponentUp)
    for (let hand = 1; hand < hands.count; hand++) {
      const points = hands.points[hand]
      const row = hands.soft[hand] ? softRows[points - LOWEST.soft] : hardRows[points - LOWEST.hard]
      visit(hand, row.cells[column], gain[hand] > 0 ? 'hit' : 'stand')
    }
  }

  function addCounts({ stakes, hit, stand }: Choices): void {
    const { hands, hardHits, chance } = stakes
    const hardReach = handReach(hands, hardHits)
    eachHand(stakes, (hand, cell, best) => {
      const met = hit[hand] + stand[hand]
      cell.made.hit += hit[hand]
      cell.made.stand += stand[hand]
      addSplit(cell.hardWouldMake, met, hardHits[hand])
      addSplit(cell.hardChance, hardReach[hand] * chance[hand], hardHits[hand])
      // Where Hard mixes, both moves are right, so the choice says nothing about other hands.
      if (hardHits[hand] > 0 && hardHits[hand] < 1) return
      cell.metWhenBest[best] += met
      cell.hitWhenBest[best] += hit[hand]
    })
  }

  function addCosts({ stakes, hit, stand }: Choices): void {
    const { hands, gain } = stakes
    const hits = new Float64Array(hands.count)
    eachHand(stakes, (hand, { metWhenBest, hitWhenBest }, best) => {
      const met = hit[hand] + stand[hand]
      // A hand that never came up is played like those in its cell that call for the same move, or else well.
      if (met > 0) hits[hand] = hit[hand] / met
      else if (metWhenBest[best] > 0) hits[hand] = hitWhenBest[best] / metWhenBest[best]
      else hits[hand] = Number(best === 'hit')
    })
    const reach = handReach(hands, hits)
    eachHand(stakes, (hand, { cost }, best) => {
      if (best === 'hit') cost.stand += reach[hand] * (1 - hits[hand]) * gain[hand]
      else cost.hit -= reach[hand] * hits[hand] * gain[hand]
    })
  }

  allChoices.forEach(addCounts)
  allChoices.forEach(addCosts)
  return [...hardRows, ...softRows]
}

function addSplit(sums: ByMove, amount: number, hitShare: number): void {
  sums.hit += amount * hitShare
  sums.stand += amount * (1 - hitShare)
}

export function bothMoves({ hit, stand }: ByMove): number {
  return hit + stand
}
