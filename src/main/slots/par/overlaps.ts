import { CELLS, columnOf, LINES } from '../../../shared/slots/faces'
import type { CellCounts } from '../engine/odds/feature'

/** A way for some lines to pay at once. Its chance is a product, with a factor for each WILD and for each group. */
interface Overlap {
  /** The sets of lines that can pay in this way, counted as 1 if a set has an even number of lines and as −1 if odd. */
  sets: number
  /** The cells of the lines. */
  covered: CellCounts
  wilds: CellCounts
  /** The other cells, in groups that the lines force to hold one symbol. */
  groups: CellCounts[]
  /** One of the lines is all WILDs, and so pays only if WILD does. */
  hasWildLine: boolean
}

/** Sets of cells and of lines are held as one bit each. */
const has = (set: number, member: number): boolean => (set & (1 << member)) !== 0
const LINE_CELLS = LINES.map((line) => line.reduce<number>((set, cell) => set | (1 << cell), 0))

const COUNTS = Array.from({ length: 2 ** CELLS.length }, (_, set): CellCounts => {
  const columns = CELLS.filter((cell) => has(set, cell)).map(columnOf)
  const middle = columns.filter((column) => column === 'middle').length
  return { outer: columns.length - middle, middle }
})

/** A number that sorts counts of cells, and is the same for equal ones. */
export const rank = ({ outer, middle }: CellCounts): number => 10 * outer + middle

/** Joins the sets of cells that share a cell. */
function joined(sets: readonly number[]): number[] {
  return sets.reduce<number[]>((groups, set) => {
    const merged = groups.reduce((all, group) => (group & set ? all | group : all), set)
    return [...groups.filter((group) => !(group & set)), merged]
  }, [])
}

/**
 * The terms of the chance that no line pays, by inclusion and exclusion over every set of lines and every
 * placing of WILDs on them. Like terms are added up, and those with the same covered cells stand together.
 */
function lineOverlaps(): Overlap[] {
  const terms = new Map<string, Overlap>()
  for (let set = 0; set < 2 ** LINES.length; set++) {
    const lines = LINE_CELLS.filter((_, line) => has(set, line))
    const cells = lines.reduce((all, line) => all | line, 0)
    for (let wildCells = 0; wildCells <= cells; wildCells++) {
      if (wildCells & ~cells) continue
      const rests = lines.map((line) => line & ~wildCells)
      const groups = joined(rests.filter(Boolean)).map((group) => COUNTS[group])
      groups.sort((a, b) => rank(b) - rank(a))
      const [covered, wilds, hasWildLine] = [COUNTS[cells], COUNTS[wildCells], rests.includes(0)]
      const key = `${hasWildLine} ${[wilds, ...groups].map(rank)}`
      const term = terms.get(key) ?? { sets: 0, covered, wilds, groups, hasWildLine }
      term.sets += (-1) ** lines.length
      terms.set(key, term)
    }
  }
  return [...terms.values()]
    .filter(({ sets }) => sets !== 0)
    .sort((a, b) => rank(a.covered) - rank(b.covered))
}

export const OVERLAPS: readonly Overlap[] = lineOverlaps()
