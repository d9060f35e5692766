import type { BlackjackLeaks, ChartCell, CostlyHabit } from '../../../../shared/blackjack/leaks'
import type { BlackjackMove } from '../../../../shared/blackjack/types'
import { sumBy } from '../../../../shared/platform/collections'
import type { ReadResource } from '../../../table/engine/bot'
import type { SeatedGame } from '../../../table/engine/card-game'
import { protocol } from '../protocol'
import { bothMoves, pricedRows, type Cell, type Row } from './cells'
import { countChoices } from './choices'
import { loadStakes } from './stakes'

/** A cheaper habit would show as 0.00%. */
const MIN_HABIT_COST = 0.00005
/** A habit names an up card only if that has at least this share of its cost. */
const MIN_UP_CARD_SHARE = 0.01

function chartCell({ made, hardChance, cost }: Cell): ChartCell {
  const decisions = bothMoves(made)
  return {
    decisions,
    hitShare: decisions > 0 ? made.hit / decisions : null,
    hardHitShare: hardChance.hit / bothMoves(hardChance),
    cost: bothMoves(cost),
  }
}

/**
 * An up card that never came up is counted in if those on either side of it are, or else a gap in the sample
 * would read as part of the habit. That takes a row that was mostly met.
 */
function upCardsOf(cells: readonly Cell[], costly: readonly Cell[]): number[] {
  const isMet = ({ made }: Cell): boolean => bothMoves(made) > 0
  const isMostlyMet = 2 * cells.filter(isMet).length >= cells.length
  const isAmongCostly = (column: number): boolean =>
    [cells.slice(0, column + 1).findLast(isMet), cells.slice(column).find(isMet)].every(
      (nearest) => !nearest || costly.includes(nearest),
    )
  const named = isMostlyMet ? cells.filter((_, column) => isAmongCostly(column)) : costly
  return named.map(({ upCard }) => upCard)
}

function habitOf({ points, soft, cells }: Row, move: BlackjackMove): CostlyHabit[] {
  const cost = sumBy(cells, (cell) => cell.cost[move])
  if (cost < MIN_HABIT_COST) return []
  const costly = cells.filter((cell) => cell.cost[move] >= cost * MIN_UP_CARD_SHARE)
  const decisions = sumBy(costly, ({ made }) => bothMoves(made))
  const upCards = upCardsOf(cells, costly)
  const share = sumBy(costly, ({ made }) => made[move]) / decisions
  const hardShare = sumBy(costly, ({ hardWouldMake }) => hardWouldMake[move]) / decisions
  return [{ points, soft, move, upCards, share, hardShare, cost }]
}

/** What a bot's way of playing would lose to Hard, whoever it met in these rounds, and where. */
export function findLeaks(
  games: Iterable<SeatedGame<'blackjack'>>,
  readResource: ReadResource,
): BlackjackLeaks {
  const { rounds, choices } = countChoices(games, loadStakes(readResource))
  const rows = pricedRows(choices)
  const chart = rows.map(({ points, soft, cells }) => ({ points, soft, cells: cells.map(chartCell) }))
  const habits = rows.flatMap((row) => protocol.answers.flatMap((move) => habitOf(row, move)))
  return {
    games: rounds,
    cost: sumBy(chart, ({ cells }) => sumBy(cells, ({ cost }) => cost)),
    habits: habits.sort((a, b) => b.cost - a.cost),
    chart,
  }
}
