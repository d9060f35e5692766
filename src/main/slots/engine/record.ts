import { CELLS, isPrize, LINES, type Face } from '../../../shared/slots/faces'
import { toHundredths } from '../../../shared/slots/money'
import type { RecordedCell, SpinRecord } from '../../../shared/slots/spin'
import type { Random } from '../../platform/random'
import { lineSymbol } from './rules'
import type { Slot } from './slot'
import { facesOf, type Triple } from './triples'

/** Plays one game and returns its record. */
export function recordSpin(slot: Slot, random: Random): SpinRecord {
  const record: SpinRecord = {
    bet: slot.bet,
    win: 0,
    grid: [],
    lines: [],
    chest: false,
    placed: [],
    respins: [],
    prizes: {},
  }
  let latestGrid: RecordedCell[] = []
  // A coin is recorded as 0 until its value is drawn. No real coin is worth 0.
  const toRecordedGrid = (faces: readonly Face[]): RecordedCell[] => {
    for (const prize of faces.filter(isPrize)) record.prizes[prize] = toHundredths(slot.machine.prizes[prize])
    return (latestGrid = faces.map((face) => (face === 'BONUS' ? 0 : face)))
  }
  record.win = slot.spin(random, {
    landed(...columns) {
      const faces = readGrid(columns)
      record.grid = toRecordedGrid(faces)
      record.lines = winningLines(slot, faces)
    },
    coin: (value) => (latestGrid[latestGrid.indexOf(0)] = value),
    chestOpened: () => (record.chest = true),
    placed: (cell, bonus) => record.placed.push({ cell, bonus }),
    respun(left, middle, right, respinsLeft) {
      record.respins.push({ grid: toRecordedGrid(readGrid([left, middle, right])), left: respinsLeft })
    },
  })
  return record
}

function readGrid(columns: readonly Triple[]): Face[] {
  const faces = columns.map(facesOf)
  return CELLS.map((cell) => faces[cell % 3][Math.floor(cell / 3)])
}

function winningLines(slot: Slot, faces: readonly Face[]): SpinRecord['lines'] {
  return LINES.flatMap(([a, b, c], line) => {
    const symbol = lineSymbol(faces[a], faces[b], faces[c])
    const win = slot.pay(symbol)
    return symbol && win > 0 ? [{ line, symbol, win }] : []
  })
}
