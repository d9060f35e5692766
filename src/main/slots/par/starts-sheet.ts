import { COLUMNS, FACES, SYMBOLS } from '../../../shared/slots/faces'
import type { Machine } from '../../../shared/slots/machine'
import { startChance } from '../engine/odds/feature'
import { noLineWinChances } from '../engine/odds/no-line-win'
import type { LandingCells } from './feature-sheet'
import { abs, min, minus, plus, sign, times, total, type CellRef } from './formula'
import type { MachineCells } from './machine-sheet'
import type { Sheet } from './sheet'

/** Each list has a cell for each landing. */
export interface StartCells {
  /** For each bet, the chance that Hold & Win starts. */
  starts: CellRef[][]
  noLineWin: CellRef[]
  /** How far the machine in the workbook has moved from the one that `noLineWin` was computed for. */
  drift: CellRef
}

export function writeStarts(
  sheet: Sheet,
  machine: Machine,
  cells: MachineCells,
  landings: readonly LandingCells[],
): StartCells {
  sheet.section(
    'The chance that Hold & Win starts, at each bet',
    'A Ra and two coins always start it. A Ra and one coin need the extra bonus to be a coin. Otherwise the chest decides.',
    'The grey column is computed by Parlour: the chance of these bonuses and no paying line. Lines overlap, so it is a sum over whole grids.',
  )
  sheet.headings('On the grid', 'And no line pays', ...cells.bets.map((_, index) => `Bet ${index + 1}`))
  const rows = landings.map(({ name }) => sheet.row(name))
  const noLineWins = noLineWinChances(machine)
  const noLineWin = landings.map(({ ras, coins }, at) => rows[at].computed(noLineWins[ras][coins], 'chance'))
  const starts = cells.bets.map(({ chestChance }) =>
    landings.map(({ ras, coins, trigger }, at) =>
      rows[at].add(
        trigger === 'chest' ? min(1, times(ras + coins, chestChance)) : startChance(ras, coins, 0),
        'chance',
      ),
    ),
  )

  sheet.section(
    'What the grey column was computed for',
    'If any of this changes, Summary withholds the hit frequency.',
  )
  sheet.headings(
    'Face',
    'Chance: Base game, outer',
    'Chance: Base game, middle',
    'Pays anything',
    'Changed by',
  )
  const changes = FACES.map((face) => {
    const row = sheet.row(face)
    const symbol = SYMBOLS.find((listed) => listed === face)
    const chances = COLUMNS.map((column) => cells.base[column].chances[face])
    const moves = chances.map((now) => abs(minus(now, row.computed(now.value, 'finePercent'))))
    if (symbol) {
      const pays = sign(cells.pays[symbol])
      moves.push(abs(minus(pays, row.computed(pays.value, 'plain'))))
    } else row.skip()
    return row.add(plus(...moves), 'chance')
  })
  return {
    starts,
    noLineWin,
    drift: sheet.row('Total', 'strong').skip().skip().skip().add(total(changes), 'chance'),
  }
}
