import { sumBy } from '../../../../shared/platform/collections'
import { BONUS_OF, PRIZES, SYMBOLS, type Column, type Face } from '../../../../shared/slots/faces'
import type { Machine } from '../../../../shared/slots/machine'
import { lineSymbol, match } from '../rules'
import { faceChances } from './chances'
import { WHOLE_GRID } from './feature'

/** To a line, all prizes are alike, and so are both bonuses. One face stands for each of these kinds. */
const KINDS: readonly Face[] = [...SYMBOLS, 'MINI', 'BONUS']
const COUNT = KINDS.length
const PRIZE = KINDS.indexOf('MINI')
const BONUS = KINDS.indexOf('BONUS')

/** Two cells of a line act as one kind: the symbol that they can both be, or else one that never pays. */
const MERGED = KINDS.map((a) => KINDS.map((b) => KINDS.indexOf(match(a, b) ?? KINDS[PRIZE])))

/** Whether a line pays, indexed by the merged kind of two of its cells and then by the kind of the third. */
type Pays = readonly (readonly boolean[])[]

/**
 * The chance that no line pays, by the number of Ra and then of coins on the grid.
 *
 * Once the centre and the corners are known, the cells above and below the centre are independent of those
 * beside it. Each of these pairs depends on the corners only through two merged kinds, and so is tabulated.
 */
export function noLineWinChances(machine: Machine): Float64Array[] {
  const [outer, middle] = [kindChances(machine, 'outer'), kindChances(machine, 'middle')]
  const pays = KINDS.map((pair) =>
    KINDS.map((face) => {
      const symbol = lineSymbol(pair, 'WILD', face)
      return symbol !== null && machine.pays[symbol] > 0
    }),
  )
  const noLineWin = Array.from(
    { length: WHOLE_GRID.middle + 1 },
    () => new Float64Array(WHOLE_GRID.outer + 1),
  )
  middle.forEach((centreChance, centre) => {
    const vertical = losingEdges(middle, centre, pays)
    const horizontal = losingEdges(outer, centre, pays)
    const diagonals = losingPairs(outer, centre, pays)
    const rows = noLineWin.slice(Number(centre === BONUS))
    for (const falling of diagonals) addCorners(rows, centreChance, falling, diagonals, vertical, horizontal)
  })
  return noLineWin
}

function kindChances({ base }: Machine, column: Column): number[] {
  const chances = faceChances(base[column])
  const prize = sumBy(PRIZES, (face) => chances[face])
  return [...SYMBOLS.map((symbol) => chances[symbol]), prize, chances[BONUS_OF[column]]]
}

/** The cells at the two ends of a line through the centre. */
interface LineEnds {
  first: number
  last: number
  bonuses: number
  chance: number
}

/** The pairs of end cells with which a line through this centre pays nothing. */
function losingPairs(chances: readonly number[], centre: number, pays: Pays): LineEnds[] {
  const pairs = chances.flatMap((firstChance, first) =>
    chances.map((lastChance, last) => {
      const bonuses = Number(first === BONUS) + Number(last === BONUS)
      return { first, last, bonuses, chance: firstChance * lastChance }
    }),
  )
  return pairs.filter(({ first, last, chance }) => chance > 0 && !pays[MERGED[first][last]][centre])
}

/** The index in the table of edges for two opposite sides, each given as the merged kind of its corners. */
const edgeIndex = (firstSide: number, lastSide: number): number => 3 * (firstSide * COUNT + lastSide)

/** The chance that two opposite edge cells pay on none of their three lines, with 0, 1 or 2 bonuses. */
function losingEdges(chances: readonly number[], centre: number, pays: Pays): Float64Array {
  const table = new Float64Array(3 * COUNT ** 2)
  for (const { first, last, bonuses, chance } of losingPairs(chances, centre, pays)) {
    for (let firstSide = 0; firstSide < COUNT; firstSide++) {
      if (pays[firstSide][first]) continue
      for (let lastSide = 0; lastSide < COUNT; lastSide++) {
        if (!pays[lastSide][last]) table[edgeIndex(firstSide, lastSide) + bonuses] += chance
      }
    }
  }
  return table
}

/** Adds the grids with these ends on the falling diagonal. Both diagonals start in the left column. */
function addCorners(
  noLineWin: readonly Float64Array[],
  centreChance: number,
  falling: LineEnds,
  diagonals: readonly LineEnds[],
  vertical: Float64Array,
  horizontal: Float64Array,
): void {
  const topLeft = MERGED[falling.first]
  const bottomRight = MERGED[falling.last]
  for (const rising of diagonals) {
    const chance = centreChance * falling.chance * rising.chance
    const rows = edgeIndex(topLeft[rising.last], bottomRight[rising.first])
    const columns = edgeIndex(topLeft[rising.first], bottomRight[rising.last])
    for (let ras = 0; ras < 3; ras++) {
      for (let coins = 0; coins < 3; coins++) {
        noLineWin[ras][falling.bonuses + rising.bonuses + coins] +=
          chance * vertical[rows + ras] * horizontal[columns + coins]
      }
    }
  }
}
