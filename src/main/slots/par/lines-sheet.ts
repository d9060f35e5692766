import { groupBy, recordOf } from '../../../shared/platform/collections'
import { CELLS, columnOf, LINES, SYMBOLS, type Column, type LineSymbol } from '../../../shared/slots/faces'
import { minus, oneIn, plus, power, sumProduct, times, total, type CellRef, type Operand } from './formula'
import type { MachineCells } from './machine-sheet'
import type { Sheet } from './sheet'

const middleCells = (cells: readonly number[]): number =>
  cells.filter((cell) => columnOf(cell) === 'middle').length

/** Lines have the same odds if they have as many cells in the middle column. */
export const LINE_KINDS = [...groupBy(LINES, middleCells)].map(([middle, lines]) => ({
  name: { 0: 'Outer column', 3: 'Middle column' }[middle] ?? 'Row or diagonal',
  middle,
  count: lines.length,
  columns: lines[0].map(columnOf),
}))

/** What the lines pay, in bets. */
export interface LineCells {
  rtp: CellRef
  /** The mean pay of one line of each of `LINE_KINDS`. */
  means: CellRef[]
  variance: CellRef
}

const WILD_COUNTS = ['three of a kind', 'two and a WILD', 'one and two WILDs']
/** For each count of WILDs, the ways to place them on a line. */
const WILD_PLACES = [
  [[]],
  [[0], [1], [2]],
  [
    [0, 1],
    [0, 2],
    [1, 2],
  ],
] as const satisfies number[][][]

export function writeLines(sheet: Sheet, machine: MachineCells): LineCells {
  const chanceOf = (column: Column, face: LineSymbol): CellRef => machine.base[column].chances[face]
  sheet.section(
    'Each combination',
    'Hits per spin is the mean number of lines, of the eight, that show it. The figures hold at every bet.',
  )
  const kindHeadings = LINE_KINDS.map(({ name, count }) => `Chance: ${name.toLowerCase()} (×${count})`)
  sheet.headings('Combination', 'Pays, × bet', ...kindHeadings, 'Hits per spin', 'Hit frequency', 'RTP')
  const combinations = SYMBOLS.toReversed().flatMap((symbol) =>
    WILD_COUNTS.slice(0, symbol === 'WILD' ? 1 : undefined).map((name, wilds) => {
      const row = sheet.row(`${symbol}: ${name}`)
      const pay = row.add(machine.pays[symbol], 'plain')
      const chanceOn = (columns: readonly Column[], places: readonly number[]): Operand =>
        times(...columns.map((column, place) => chanceOf(column, places.includes(place) ? 'WILD' : symbol)))
      const chances = LINE_KINDS.map(({ columns }) =>
        row.add(plus(...WILD_PLACES[wilds].map((places) => chanceOn(columns, places))), 'chance'),
      )
      const hits = row.add(
        plus(...LINE_KINDS.map(({ count }, kind) => times(count, chances[kind]))),
        'chance',
      )
      row.show(oneIn(hits), 'oneIn')
      return { symbol, pay, chances, hits, rtp: row.add(times(pay, hits), 'finePercent') }
    }),
  )
  const writeTotals = (label: string, some: typeof combinations, strong?: 'strong'): CellRef => {
    const row = sheet.row(label, strong).skip()
    LINE_KINDS.forEach((_, kind) => row.add(total(some.map(({ chances }) => chances[kind])), 'chance'))
    row.show(oneIn(row.add(total(some.map(({ hits }) => hits)), 'chance')), 'oneIn')
    return row.add(total(some.map(({ rtp }) => rtp)), 'finePercent')
  }
  const rtp = writeTotals('All lines', combinations, 'strong')
  sheet.section('Each symbol, with or without WILDs')
  sheet.headings('Symbol', '', ...kindHeadings, 'Hits per spin', 'Hit frequency', 'RTP')
  for (const [symbol, some] of groupBy(combinations, ({ symbol }) => symbol)) writeTotals(symbol, some)

  sheet.section('Workings: one line’s pay, in bets')
  sheet.headings('Line', 'Lines', 'Mean', 'Variance')
  const pays = combinations.map(({ pay }) => pay)
  const kinds = LINE_KINDS.map(({ name, count }, kind) => {
    const row = sheet.row(name)
    const chances = combinations.map((combination) => combination.chances[kind])
    const lines = row.add(count, 'whole')
    const mean = row.add(sumProduct(pays, chances), 'chance')
    return {
      lines,
      mean,
      variance: row.add(minus(sumProduct(pays, pays, chances), power(mean, 2)), 'chance'),
    }
  })
  const ownVariance = sumProduct(
    kinds.map(({ lines }) => lines),
    kinds.map(({ variance }) => variance),
  )
  const covariances = writeCrossings(sheet, machine)
  const variance = sheet
    .row('Variance of all the lines', 'strong')
    .skip()
    .add(plus(ownVariance, times(2, covariances)), 'chance')
  return { rtp, means: kinds.map(({ mean }) => mean), variance }
}

/** The columns of a line's other two cells, indexed by how many of them are in the middle. */
const OTHER_CELLS = [
  ['outer', 'outer'],
  ['outer', 'middle'],
  ['middle', 'middle'],
] as const

/** Every pair of lines that share a cell, grouped by the kinds of cell that they have. */
const CROSSINGS = groupBy(
  CELLS.flatMap((cell) => {
    const through = LINES.filter((line) => line.some((other) => other === cell))
    const others = through.map((line) => middleCells(line) - middleCells([cell])).sort()
    return others.flatMap((first, at) =>
      others.slice(at + 1).map((second) => ({ column: columnOf(cell), first, second })),
    )
  }),
  ({ column, first, second }) =>
    `At ${column}: ${OTHER_CELLS[first].join('-')} and ${OTHER_CELLS[second].join('-')}`,
)

/** Two lines are independent once the face of their shared cell is known. Returns the sum over all pairs. */
function writeCrossings(sheet: Sheet, { base, pays }: MachineCells): Operand {
  sheet.section(
    'Workings: a line’s mean pay once one cell is known',
    'The headings name the columns of its other two cells.',
  )
  sheet.headings('The known face', ...OTHER_CELLS.map((columns) => columns.join('-')))
  const rows = recordOf(SYMBOLS, (symbol) => sheet.row(symbol))
  const given = OTHER_CELLS.map((columns) => {
    const bothWild = times(...columns.map((column) => base[column].chances.WILD))
    const plain = SYMBOLS.filter((symbol) => symbol !== 'WILD')
    const cells = plain.map((symbol) => {
      const matches = columns.map((column) => plus(base[column].chances[symbol], base[column].chances.WILD))
      return rows[symbol].add(times(pays[symbol], ...matches), 'chance')
    })
    // Beside a WILD any symbol pays, but two more WILDs pay as WILD alone.
    const allWild = times(bothWild, minus(pays.WILD, total(plain.map((symbol) => pays[symbol]))))
    return [...cells, rows.WILD.add(plus(total(cells), allWild), 'chance')]
  })

  sheet.section('Workings: lines that cross')
  sheet.headings('Shared cell: the others', 'Pairs', 'Covariance')
  const crossings = [...CROSSINGS].map(([name, pairs]) => {
    const [{ column, first, second }] = pairs
    const chances = SYMBOLS.map((symbol) => base[column].chances[symbol])
    const means = times(sumProduct(chances, given[first]), sumProduct(chances, given[second]))
    const row = sheet.row(name)
    const count = row.add(pairs.length, 'whole')
    return {
      count,
      covariance: row.add(minus(sumProduct(chances, given[first], given[second]), means), 'chance'),
    }
  })
  return sumProduct(
    crossings.map(({ count }) => count),
    crossings.map(({ covariance }) => covariance),
  )
}
