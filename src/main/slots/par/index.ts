import { writeXlsx } from 'hucre/xlsx'
import type { Machine } from '../../../shared/slots/machine'
import { writeFeature, writeStarts } from './feature-sheet'
import { writeLines } from './lines-sheet'
import { writeMachine } from './machine-sheet'
import { writeMisses } from './misses-sheet'
import { Sheet } from './sheet'
import { writeSummary } from './summary-sheet'

/** A workbook whose formulas work the exact odds out from the machine's weights and pays. */
export function parSheet(machine: Machine): Promise<Uint8Array> {
  const sheets = {
    summary: new Sheet('Summary', machine.name, 40),
    machine: new Sheet('Machine', 'Paytable and weights', 18),
    lines: new Sheet('Lines', 'Line wins', 42),
    feature: new Sheet('Feature', 'Workings: Hold & Win', 26),
    misses: new Sheet('Misses', 'Workings: hit frequency', 44),
  }
  const { summary } = sheets
  summary.notes(
    'PAR sheet, made by Parlour. A game is a spin with the Hold & Win that it starts.',
    'Every figure is a formula. None is sampled, and none is an input computed by Parlour.',
  )
  summary
    .row()
    .text('Blue on yellow: yours to change', 'input')
    .text(' These cells are on Machine, and all else follows them.', 'note')

  const cells = writeMachine(sheets.machine, machine)
  const lines = writeLines(sheets.lines, cells)
  const landings = writeFeature(sheets.feature, cells, lines)
  const starts = writeStarts(sheets.feature, cells, landings)
  const noLineWin = writeMisses(sheets.misses, cells, landings)
  writeSummary(summary, { machine: cells, lines, landings, starts, noLineWin })
  return writeXlsx({
    sheets: Object.values(sheets).map((sheet) =>
      sheet.contents(sheet === sheets.feature ? 'landscape' : 'portrait'),
    ),
    properties: { creator: 'Parlour' },
  })
}
