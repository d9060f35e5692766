import { groupBy } from '../../../shared/platform/collections'
import { COLUMNS, SYMBOLS, type LineSymbol } from '../../../shared/slots/faces'
import { WHOLE_GRID, type CellCounts } from '../engine/odds/feature'
import { bonusChance, type LandingCells } from './feature-sheet'
import { plus, power, sign, times, total, type CellRef, type Operand } from './formula'
import type { MachineCells } from './machine-sheet'
import { OVERLAPS, rank } from './overlaps'
import type { Sheet } from './sheet'

const inWords = ({ outer, middle }: CellCounts): string => `${outer} outer, ${middle} middle`

/** Returns, for each landing, the chance of its bonuses with no paying line. */
export function writeMisses(
  sheet: Sheet,
  machine: MachineCells,
  landings: readonly LandingCells[],
): CellRef[] {
  const { base, pays } = machine
  const allShow = (cells: CellCounts, symbol: LineSymbol): Operand =>
    times(...COLUMNS.map((column) => power(base[column].chances[symbol], cells[column])))
  sheet.notes(
    'Lines share cells, so the chance that none pays comes by inclusion and exclusion over every set of lines.',
  )

  sheet.section('These bonuses land, and no line pays')
  sheet.headings('On the grid', 'Chance')
  const landingRows = landings.map(({ name }) => sheet.row(name))

  sheet.section('A group of cells all show one symbol that pays, and no WILD')
  sheet.headings('Cells', 'Chance')
  const plain = SYMBOLS.filter((symbol) => symbol !== 'WILD')
  const allGroups = OVERLAPS.flatMap(({ groups }) => groups).sort((a, b) => rank(a) - rank(b))
  const alike: CellRef[] = []
  for (const [key, [cells]] of groupBy(allGroups, rank)) {
    const chance = plus(...plain.map((symbol) => times(sign(pays[symbol]), allShow(cells, symbol))))
    alike[key] = sheet.row(inWords(cells)).add(chance, 'chance')
  }

  sheet.section(
    'The ways for several lines to pay at once',
    'Cells are counted as outer+middle. Sets is how many sets of lines pay in this way, an odd set counting as −1.',
  )
  sheet.headings('WILDs; groups of one symbol', 'Sets', 'Sets × chance')
  const byCovered = [...groupBy(OVERLAPS, ({ covered }) => rank(covered)).values()].map((some) => {
    const terms = some.map(({ sets, wilds, groups, hasWildLine }) => {
      const [wildCells, ...groupCells] = [wilds, ...groups].map(({ outer, middle }) => `${outer}+${middle}`)
      const row = sheet.row(
        `${wildCells}${hasWildLine ? ' with a WILD line' : ''}; ${groupCells.join(', ') || 'none'}`,
      )
      const factors = [hasWildLine ? sign(pays.WILD) : 1, ...groups.map((group) => alike[rank(group)])]
      return row.add(times(row.add(sets, 'whole'), allShow(wilds, 'WILD'), ...factors), 'chance')
    })
    const [{ covered }] = some
    return {
      covered,
      sum: sheet
        .row(`Lines that cover ${inWords(covered)}`, 'strong')
        .skip()
        .add(total(terms), 'chance'),
    }
  })

  // A line that pays holds no bonus, so the bonuses must land on the cells that are left.
  return landings.map((landing, at) => {
    const terms = byCovered.map(({ covered, sum }) => {
      const open = { outer: WHOLE_GRID.outer - covered.outer, middle: WHOLE_GRID.middle - covered.middle }
      return times(sum, bonusChance(machine, landing, open))
    })
    return landingRows[at].add(plus(...terms), 'chance')
  })
}
