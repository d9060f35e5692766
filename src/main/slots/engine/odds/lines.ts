import { recordOf, sumBy } from '../../../../shared/platform/collections'
import { CELLS, columnOf, LINES, SYMBOLS, type Line, type LineSymbol } from '../../../../shared/slots/faces'
import type { Machine } from '../../../../shared/slots/machine'
import { lineSymbol } from '../rules'
import { columnChances } from './chances'

/** What the lines pay, in bets. */
export interface LineOdds {
  /** The mean pay of each line of `LINES`. */
  means: number[]
  symbolRtp: Record<LineSymbol, number>
  /** The variance of the eight lines' sum. */
  variance: number
}

/** One way for a line to win. */
interface Win {
  faces: readonly LineSymbol[]
  symbol: LineSymbol
  pay: number
  chance: number
}

export function lineOdds(machine: Machine): LineOdds {
  const chances = columnChances(machine.base)
  const chanceAt = (cell: number, face: LineSymbol): number => chances[columnOf(cell)][face]
  const triples = winningTriples()
  const winsOf = (line: Line): Win[] =>
    triples.map(({ faces, symbol }) => ({
      faces,
      symbol,
      pay: machine.pays[symbol],
      chance: faces.reduce((chance, face, position) => chance * chanceAt(line[position], face), 1),
    }))
  const meanOf = (some: readonly Win[]): number => sumBy(some, ({ pay, chance }) => pay * chance)
  const wins = LINES.map(winsOf)
  const means = wins.map(meanOf)

  // Two lines share at most one cell, and are independent once its face is known.
  const covarianceAt = (cell: number, a: number, b: number): number => {
    const [positionInA, positionInB] = [a, b].map((line) => LINES[line].findIndex((other) => other === cell))
    if (positionInA < 0 || positionInB < 0) return 0
    const product = sumBy(SYMBOLS, (face) => {
      const onA = meanOf(wins[a].filter(({ faces }) => faces[positionInA] === face))
      const onB = meanOf(wins[b].filter(({ faces }) => faces[positionInB] === face))
      return onA && (onA / chanceAt(cell, face)) * onB
    })
    return product - means[a] * means[b]
  }
  const covariance = (a: number, b: number): number =>
    a === b
      ? sumBy(wins[a], ({ pay, chance }) => pay ** 2 * chance) - means[a] ** 2
      : sumBy(CELLS, (cell) => covarianceAt(cell, a, b))

  const lines = [...LINES.keys()]
  return {
    means,
    symbolRtp: recordOf(SYMBOLS, (symbol) => meanOf(wins.flat().filter((win) => win.symbol === symbol))),
    variance: sumBy(lines, (a) => sumBy(lines, (b) => covariance(a, b))),
  }
}

function winningTriples(): Pick<Win, 'faces' | 'symbol'>[] {
  return SYMBOLS.flatMap((a) =>
    SYMBOLS.flatMap((b) =>
      SYMBOLS.flatMap((c) => {
        const symbol = lineSymbol(a, b, c)
        return symbol ? [{ faces: [a, b, c], symbol }] : []
      }),
    ),
  )
}
