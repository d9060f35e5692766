import { sum } from '../../../../shared/platform/collections'
import { maximise, solution, STRIDE, tableau } from './simplex'

/** A square game, row after row. Each entry, from -1 to 1, is what the chooser of the row gains. */
export type Payoffs = Float64Array

/** A chance for each row or column. */
export type Mix = readonly number[]

/** How far a mix may fall below its floor. Unequal slacks also prevent ties in the simplex's ratio test. */
const SLACK = 1e-11
/** A smaller chance is only an effect of `SLACK`, and counts as 0. */
const MIN_CHANCE = 1e-6
/** A payoff that misses the floor by less only shows the rounding of stored values. Pivoting on it would fail. */
const MIN_SHORTFALL = 1e-6

/** What the chooser of the row gains under best play. */
export function gameValue(payoffs: Payoffs, size: number): number {
  const cells = tableau
  // With every payoff raised by 2, the greatest sum of column weights that holds each row to 1 is 1 / value.
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      cells[row * STRIDE + column] = payoffs[row * size + column] + 2
    }
    cells[row * STRIDE + size] = 1
    cells[size * STRIDE + row] = -1
  }
  cells[size * STRIDE + size] = 0
  return 1 / maximise(size, size) - 2
}

/**
 * Of the mixes of rows that gain at least `floor` against every column, the one that maximises `objective`.
 * The floor must not be above the game's value.
 */
export function bestSafeMix(payoffs: Payoffs, floor: number, objective: readonly number[]): Mix {
  const size = objective.length
  const least = Math.min(...objective)
  const objectiveRow = (size + 1) * STRIDE
  for (let column = 0; column < size; column++) {
    for (let row = 0; row < size; row++) {
      const shortfall = floor - payoffs[row * size + column]
      tableau[column * STRIDE + row] = shortfall > 0 && shortfall < MIN_SHORTFALL ? 0 : shortfall
    }
    tableau[column * STRIDE + size] = SLACK * (1 + column / size)
  }
  // The chances add up to at most 1. Every coefficient is made positive, so at the optimum they add up to 1.
  tableau.fill(1, size * STRIDE, objectiveRow)
  for (let row = 0; row < size; row++) tableau[objectiveRow + row] = least - objective[row] - 1
  tableau[objectiveRow + size] = 0
  maximise(size + 1, size)
  return normalised(solution(size + 1, size).map((chance) => (chance < MIN_CHANCE ? 0 : chance)))
}

export function normalised(weights: readonly number[]): Mix {
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

export function expectation(mix: Mix, gain: (index: number) => number): number {
  return mix.reduce((total, chance, index) => total + chance * gain(index), 0)
}
