import { recordOf } from '../../../shared/platform/collections'
import {
  BONUS_OF,
  COLUMNS,
  FACES,
  isBonus,
  PRIZES,
  SYMBOLS,
  type Column,
  type Face,
  type LineSymbol,
  type Prize,
} from '../../../shared/slots/faces'
import { MODES, type Machine } from '../../../shared/slots/machine'
import { over, total, type CellRef } from './formula'
import type { Row, Sheet } from './sheet'

export type Reel = Record<'weights' | 'chances', Record<Face, CellRef>>

/** The cells that hold the machine. */
export interface MachineCells extends Record<(typeof MODES)[number], Record<Column, Reel>> {
  pays: Record<LineSymbol, CellRef>
  prizes: Record<Prize, CellRef>
  coins: Record<'values' | 'chances', CellRef[]>
  bets: Record<'bet' | 'chestChance', CellRef>[]
}

const REEL_NAMES = ['Base game, outer', 'Base game, middle', 'Hold & Win, outer', 'Hold & Win, middle']

/** Writes the machine, which is all that the other sheets are calculated from. */
export function writeMachine(sheet: Sheet, machine: Machine): MachineCells {
  sheet.section(
    'Paytable',
    'Eight lines pay: three rows, three columns and two diagonals. WILD stands in for any symbol.',
  )
  sheet.headings('Three in a line', 'Pays, × bet')
  const pays = recordOf(SYMBOLS, (symbol) => sheet.row(symbol).input(machine.pays[symbol]))
  sheet.section('Prizes', 'Prizes and coins pay only in Hold & Win, and do not grow with the bet.')
  sheet.headings('Prize', 'Credits')
  const prizes = recordOf(PRIZES, (prize) => sheet.row(prize).input(machine.prizes[prize], 'amount'))
  const reels = writeReels(sheet, machine)

  sheet.section(
    'Bets',
    'A grid with only coins or only Ra opens the chest with this chance for each of them.',
  )
  sheet.headings('', 'Bet, credits', 'Chest chance')
  const bets = machine.bets
    .toSorted((a, b) => a.bet - b.bet)
    .map(({ bet, chestChance }, index) => {
      const row = sheet.row(`Bet ${index + 1}`)
      return { bet: row.input(bet, 'amount'), chestChance: row.input(chestChance, 'finePercent') }
    })
  return { pays, prizes, ...reels, bets, coins: writeCoins(sheet, machine) }
}

function writeReels(sheet: Sheet, machine: Machine): Pick<MachineCells, (typeof MODES)[number]> {
  sheet.section('Weights', 'Each of the nine cells is drawn by itself. BONUS is a coin.')
  sheet.headings('Face', ...REEL_NAMES, ...REEL_NAMES.map((name) => `Chance: ${name}`))
  const rows = recordOf(FACES, (face) => sheet.row(face))
  const totals = sheet.row('Total', 'strong')
  const weightCell = (row: Row, face: Face, column: Column, weight = 0): CellRef =>
    isBonus(face) && face !== BONUS_OF[column] ? row.add(0, 'plain') : row.input(weight)
  const reels = recordOf(MODES, (mode) =>
    recordOf(COLUMNS, (column) => {
      const weights = recordOf(FACES, (face) =>
        weightCell(rows[face], face, column, machine[mode][column][face]),
      )
      return { weights, sum: totals.add(total(Object.values(weights)), 'plain') }
    }),
  )
  return recordOf(MODES, (mode) =>
    recordOf(COLUMNS, (column) => {
      const { weights, sum } = reels[mode][column]
      return {
        weights,
        chances: recordOf(FACES, (face) => rows[face].add(over(weights[face], sum), 'finePercent')),
      }
    }),
  )
}

function writeCoins(sheet: Sheet, { bonusValues }: Machine): MachineCells['coins'] {
  sheet.section('Coin values')
  sheet.headings('', 'Credits', 'Weight', 'Chance')
  const rows = bonusValues.map((_, index) => sheet.row(`Coin ${index + 1}`))
  const values = bonusValues.map(({ value }, index) => rows[index].input(value, 'amount'))
  const weights = bonusValues.map(({ weight }, index) => rows[index].input(weight))
  const sum = sheet.row('Total', 'strong').skip().add(total(weights), 'plain')
  return {
    values,
    chances: weights.map((weight, index) => rows[index].add(over(weight, sum), 'finePercent')),
  }
}
