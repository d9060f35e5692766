import { PRIZES, RESPINS, type Column, type Prize } from '../../../../shared/slots/faces'
import type { Machine, Weights } from '../../../../shared/slots/machine'
import { toHundredths } from '../../../../shared/slots/money'
import { toChances } from '../numbers'
import { chestOpening, COINS_NEEDED, triggerFor } from '../rules'
import { columnChances, faceChances } from './chances'
import { binomial, certain, drawn, multiplied, NOTHING, oneOf, together, type Haul } from './haul'

/** A number of cells in each kind of column. */
export type Cells = Record<Column, number>

export const WHOLE_GRID: Cells = { outer: 6, middle: 3 }

/** One way for bonuses to land, its chance, and what Hold & Win pays if it then starts. */
export interface Landing {
  ras: number
  coins: number
  chance: number
  haul: Haul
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
      return chestOpening(ras + coins, chestChance)
  }
}

/** What Hold & Win pays in a game, which is nothing in most. */
export function featureHaul(landings: readonly Landing[], chestChance: number): Haul {
  return oneOf(
    landings.map(({ ras, coins, chance, haul }) => [chance * startChance(ras, coins, chestChance), haul]),
  )
}

/**
 * Every way for bonuses to land. Hauls are in hundredths.
 * @param counted The treasures that are worth their value. The others count as nothing.
 * @param open The cells that may land anything. The others are known to hold a symbol.
 */
export function landingsOf(
  machine: Machine,
  counted: readonly (Prize | 'BONUS')[] = [...PRIZES, 'BONUS'],
  open: Cells = WHOLE_GRID,
): Landing[] {
  const coin = counted.includes('BONUS') ? coinHaul(machine) : NOTHING
  const cell = (weights: Weights): Haul => {
    const chances = faceChances(weights)
    const haulOf = (face: Prize | 'BONUS'): Haul =>
      face === 'BONUS' ? coin : certain(toHundredths(machine.prizes[face]))
    return oneOf(counted.map((face) => [chances[face], haulOf(face)]))
  }
  const cellWithoutBonus = (weights: Weights): Haul => cell({ ...weights, BONUS: 0, RA: 0 })

  const { base, holdAndWin } = machine
  const respins = respinHauls(
    faceChances(holdAndWin.middle).RA,
    drawn(cell(holdAndWin.outer), WHOLE_GRID.outer),
    cellWithoutBonus(holdAndWin.middle),
  )
  const [outerCell, middleCell] = [base.outer, base.middle].map(cellWithoutBonus)
  const { outer, middle } = columnChances(base)
  return binomial(open.middle, middle.RA).flatMap((raChance, ras) =>
    binomial(open.outer, outer.BONUS).map((coinChance, coins) => {
      // A covered prize still counts, so it does not matter where bonuses are placed.
      const treasure = together(
        drawn(coin, Math.max(coins, COINS_NEEDED)),
        drawn(outerCell, open.outer - coins),
        drawn(middleCell, open.middle - ras),
      )
      const frozen = Math.max(ras, 1)
      const haul = together(multiplied(treasure, frozen), respins[frozen])
      return { ras, coins, chance: raChance * coinChance, haul }
    }),
  )
}

function coinHaul({ bonusValues }: Machine): Haul {
  const chances = toChances(bonusValues.map(({ weight }) => weight))
  return oneOf(bonusValues.map(({ value }, index) => [chances[index], certain(toHundredths(value))]))
}

/** What is still to be won with a full set of respins, by the number of frozen Ra. */
function respinHauls(raChance: number, outerColumns: Haul, middleCell: Haul): Haul[] {
  const withFullSet: Haul[] = []
  for (let frozen = WHOLE_GRID.middle; frozen > 0; frozen--) {
    const free = WHOLE_GRID.middle - frozen
    let rest = NOTHING
    for (let left = 1; left <= RESPINS; left++) {
      rest = oneOf(
        binomial(free, raChance).map((chance, fresh) => {
          const treasure = together(outerColumns, drawn(middleCell, free - fresh))
          const afterwards = fresh > 0 ? withFullSet[frozen + fresh] : rest
          return [chance, together(multiplied(treasure, frozen + fresh), afterwards)]
        }),
      )
    }
    withFullSet[frozen] = rest
  }
  return withFullSet
}
