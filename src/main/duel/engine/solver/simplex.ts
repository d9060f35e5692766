import { DUEL_CARDS } from '../../../../shared/duel/types'

/** The length of a row of the tableau. */
export const STRIDE = 16

/** Anything smaller is rounding error. */
const EPSILON = 1e-10
/** The steepest-edge rule can cycle, so after this many pivots Bland's rule takes over. */
const MAX_STEEPEST_PIVOTS = 50

/**
 * The linear programme to solve: the greatest `c·x` with `Ax ≤ b` and `x ≥ 0`, where `b ≥ 0`. Callers write
 * each row of A followed by its b, and under them `-c` followed by 0. Millions of programmes are solved in
 * turn, so they all use this one tableau.
 */
export const tableau = new Float64Array((DUEL_CARDS + 2) * STRIDE)

/** The variable that each row and column stands for: the x's come first, and then the rows' slacks. */
const rowVariable = new Int32Array(STRIDE)
const columnVariable = new Int32Array(STRIDE)

/** Solves the programme in the tableau, which must be bounded, and gives the greatest `c·x`. */
export function maximise(rows: number, columns: number): number {
  for (let row = 0; row < rows; row++) rowVariable[row] = columns + row
  for (let column = 0; column < columns; column++) columnVariable[column] = column
  for (let pivots = 0; ; pivots++) {
    const column = pivots < MAX_STEEPEST_PIVOTS ? steepestColumn(rows, columns) : blandColumn(rows, columns)
    if (column < 0) return tableau[rows * STRIDE + columns]
    pivot(minRatioRow(column, rows, columns), column, rows, columns)
  }
}

/** The `x` that `maximise` has just found. */
export function solution(rows: number, columns: number): number[] {
  const x = new Array<number>(columns).fill(0)
  for (let row = 0; row < rows; row++) {
    if (rowVariable[row] < columns) x[rowVariable[row]] = tableau[row * STRIDE + columns]
  }
  return x
}

/** The steepest-edge rule. It takes 40% fewer pivots than choosing the greatest gain does. */
function steepestColumn(rows: number, columns: number): number {
  const cells = tableau
  const objectiveRow = rows * STRIDE
  let best = -1
  let steepest = 0
  for (let column = 0; column < columns; column++) {
    const cost = cells[objectiveRow + column]
    if (cost >= -EPSILON) continue
    let distance = 1
    for (let at = column; at < objectiveRow; at += STRIDE) distance += cells[at] * cells[at]
    if (cost * cost > steepest * distance) {
      steepest = (cost * cost) / distance
      best = column
    }
  }
  return best
}

function blandColumn(rows: number, columns: number): number {
  let best = -1
  for (let column = 0; column < columns; column++) {
    if (tableau[rows * STRIDE + column] >= -EPSILON) continue
    if (best < 0 || columnVariable[column] < columnVariable[best]) best = column
  }
  return best
}

function minRatioRow(column: number, rows: number, columns: number): number {
  const cells = tableau
  let best = -1
  let least = Infinity
  for (let row = 0; row < rows; row++) {
    const rate = cells[row * STRIDE + column]
    if (rate <= EPSILON) continue
    const ratio = cells[row * STRIDE + columns] / rate
    if (ratio < least || (ratio === least && rowVariable[row] < rowVariable[best])) {
      least = ratio
      best = row
    }
  }
  if (best < 0) throw new Error('The linear programme is unbounded')
  return best
}

function pivot(row: number, column: number, rows: number, columns: number): void {
  const cells = tableau
  const source = row * STRIDE
  const scale = 1 / cells[source + column]
  cells[source + column] = 1
  for (let at = source; at <= source + columns; at++) cells[at] *= scale
  for (let target = 0; target <= rows * STRIDE; target += STRIDE) {
    if (target === source) continue
    const factor = cells[target + column]
    cells[target + column] = 0
    for (let at = 0; at <= columns; at++) cells[target + at] -= factor * cells[source + at]
  }
  const entering = columnVariable[column]
  columnVariable[column] = rowVariable[row]
  rowVariable[row] = entering
}
