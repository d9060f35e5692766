import { writeXlsx } from 'hucre/xlsx'
import type { Machine } from '../../../shared/slots/machine'
import { writeFeature } from './feature-sheet'
import { writeLines } from './lines-sheet'
import { writeMachine } from './machine-sheet'
import { Sheet } from './sheet'
import { writeStarts } from './starts-sheet'
import { writeSummary } from './summary-sheet'

/** A workbook whose formulas work the exact odds out from the machine's weights and pays. */
export function parSheet(machine: Machine): Promise<Uint8Array> {
  const sheets = {
    summary: new Sheet('Summary', machine.name, 40),
    machine: new Sheet('Machine', 'Paytable and weights', 18),
    lines: new Sheet('Lines', 'Line wins', 42),
    feature: new Sheet('Feature', 'Workings: Hold & Win', 26),
    starts: new Sheet('Starts', 'Workings: starts and misses', 20),
  }
  const { summary } = sheets
  summary.notes(
    'PAR sheet, made by Parlour. A game is a spin with the Hold & Win that it starts. Nothing here is sampled.',
  )
  summary
    .row()
    .text('Blue on yellow: yours to change', 'input')
    .text('On Machine. Every figure follows them by formulas, but for one.', 'note')
  summary
    .row()
    .text('Italic on grey: computed by Parlour', 'computed')
    .text('On Starts. Hit frequency needs them, and asks for a new export if they no longer apply.', 'note')

  const cells = writeMachine(sheets.machine, machine)
  const lines = writeLines(sheets.lines, cells)
  const landings = writeFeature(sheets.feature, cells, lines)
  const starts = writeStarts(sheets.starts, machine, cells, landings)
  writeSummary(summary, { machine: cells, lines, landings, ...starts })
  return writeXlsx({
    sheets: Object.values(sheets).map((sheet) =>
      sheet.contents(sheet === sheets.feature ? 'landscape' : 'portrait'),
    ),
    properties: { creator: 'Parlour' },
  })
}
