import { sum } from '../../../../shared/platform/collections'
import { PRIZES, RESPINS, type Column, type Prize } from '../../../../shared/slots/faces'
import type { Machine, Weights } from '../../../../shared/slots/machine'
import { toHundredths } from '../../../../shared/slots/money'
import { toChances } from '../numbers'
import { chestOpenChance, COINS_NEEDED, triggerFor } from '../rules'
import { columnChances, faceChances } from './chances'
import {
  binomial,
  fixedPayout,
  mixture,
  multiplied,
  NO_PAYOUT,
  sumOfDraws,
  sumOfPayouts,
  type PayoutMoments,
} from './payout-moments'

/** A number of cells in each kind of column. */
export type CellCounts = Record<Column, number>

export const WHOLE_GRID: CellCounts = { outer: 6, middle: 3 }

/** One way for bonuses to land, its chance, and what Hold & Win pays if it then starts. */
export interface Landing {
  ras: number
  coins: number
  chance: number
  payout: PayoutMoments
}

/** The chance that Hold & Win starts once these bonuses have landed. */
export function startChance(ras: number, coins: number, chestChance: number): number {
  const freeOuter = WHOLE_GRID.outer - coins
  const freeMiddle = WHOLE_GRID.middle - ras
  switch (triggerFor(ras, coins)) {
    case 'landed':
      return 1
    case 'extra':
      return freeOuter / (freeOuter + freeMiddle)
    case 'chest':
      return chestOpenChance(ras + coins, chestChance)
  }
}

/** What Hold & Win pays per game, counting the games in which it does not start as 0. */
export function featurePayout(landings: readonly Landing[], chestChance: number): PayoutMoments {
  return mixture(
    landings.map(({ ras, coins, chance, payout }) => [chance * startChance(ras, coins, chestChance), payout]),
  )
}

/**
 * Every way for bonuses to land. Payouts are in hundredths.
 * @param counted The coins and prizes to count. The others are taken to be worth 0.
 * @param open The cells that may land anything. The others are known to hold a symbol.
 */
export function landingsOf(
  machine: Machine,
  counted: readonly (Prize | 'BONUS')[] = [...PRIZES, 'BONUS'],
  open: CellCounts = WHOLE_GRID,
): Landing[] {
  const coin = counted.includes('BONUS') ? coinPayout(machine) : NO_PAYOUT
  const cell = (weights: Weights): PayoutMoments => {
    const chances = faceChances(weights)
    const payoutOf = (face: Prize | 'BONUS'): PayoutMoments =>
      face === 'BONUS' ? coin : fixedPayout(toHundredths(machine.prizes[face]))
    return mixture(counted.map((face) => [chances[face], payoutOf(face)]))
  }
  const cellWithoutBonus = (weights: Weights): PayoutMoments => cell({ ...weights, BONUS: 0, RA: 0 })

  const { base, holdAndWin } = machine
  const respins = respinPayouts(
    faceChances(holdAndWin.middle).RA,
    sumOfDraws(cell(holdAndWin.outer), WHOLE_GRID.outer),
    cellWithoutBonus(holdAndWin.middle),
  )
  const [outerCell, middleCell] = [base.outer, base.middle].map(cellWithoutBonus)
  const { outer, middle } = columnChances(base)
  return binomial(open.middle, middle.RA).flatMap((raChance, ras) =>
    binomial(open.outer, outer.BONUS).map((coinChance, coins) => {
      // A covered prize still counts, so it does not matter where bonuses are placed.
      const collected = sumOfPayouts(
        sumOfDraws(coin, Math.max(coins, COINS_NEEDED)),
        sumOfDraws(outerCell, open.outer - coins),
        sumOfDraws(middleCell, open.middle - ras),
      )
      const frozen = Math.max(ras, 1)
      const payout = sumOfPayouts(multiplied(collected, frozen), respins[frozen])
      return { ras, coins, chance: raChance * coinChance, payout }
    }),
  )
}

/** The mean number of respins that Hold & Win lasts, indexed by the number of Ra that it starts with. */
export function meanRespins({ holdAndWin }: Machine): number[] {
  const raChance = faceChances(holdAndWin.middle).RA
  const withAllRespins: number[] = []
  for (let frozen = WHOLE_GRID.middle; frozen > 0; frozen--) {
    const [none, ...some] = binomial(WHOLE_GRID.middle - frozen, raChance)
    const afterNewRa = sum(some.map((chance, index) => chance * withAllRespins[frozen + index + 1]))
    let rest = 0
    for (let left = 1; left <= RESPINS; left++) rest = 1 + none * rest + afterNewRa
    withAllRespins[frozen] = rest
  }
  return withAllRespins
}

function coinPayout({ bonusValues }: Machine): PayoutMoments {
  const chances = toChances(bonusValues.map(({ weight }) => weight))
  return mixture(bonusValues.map(({ value }, index) => [chances[index], fixedPayout(toHundredths(value))]))
}

/** The payout still to come when all respins are left, indexed by the number of frozen Ra. */
function respinPayouts(
  raChance: number,
  outerColumns: PayoutMoments,
  middleCell: PayoutMoments,
): PayoutMoments[] {
  const withAllRespins: PayoutMoments[] = []
  for (let frozen = WHOLE_GRID.middle; frozen > 0; frozen--) {
    const free = WHOLE_GRID.middle - frozen
    let rest = NO_PAYOUT
    for (let left = 1; left <= RESPINS; left++) {
      rest = mixture(
        binomial(free, raChance).map((chance, newRas) => {
          const collected = sumOfPayouts(outerColumns, sumOfDraws(middleCell, free - newRas))
          const afterwards = newRas > 0 ? withAllRespins[frozen + newRas] : rest
          return [chance, sumOfPayouts(multiplied(collected, frozen + newRas), afterwards)]
        }),
      )
    }
    withAllRespins[frozen] = rest
  }
  return withAllRespins
}
