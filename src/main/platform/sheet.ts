// A table of any length, written for a spreadsheet a little at a time.
import { toCsv } from './csv'
import { escapeControls } from './escape-controls'

export interface Column {
  header: string
  /** For a workbook: the width in characters, and the format of its numbers or dates. */
  width?: number
  numFmt?: string
}

/** Null leaves its cell empty. */
export type SheetRow = readonly (string | number | Date | null)[]
type Rows = Iterable<SheetRow> | AsyncIterable<SheetRow>

const CSV_BATCH = 200
const DEFAULT_WIDTH = 14

export function dateColumn(header: string): Column {
  return { header, width: 20, numFmt: 'yyyy-mm-dd hh:mm:ss' }
}

/** Dates are in ISO 8601 and UTC. */
export async function* csvChunks(columns: readonly Column[], rows: Rows): AsyncIterable<string> {
  yield toCsv([columns.map(({ header }) => header)])
  const batch: (string | number | null)[][] = []
  for await (const row of rows) {
    batch.push(row.map((cell) => (cell instanceof Date ? cell.toISOString() : cell)))
    if (batch.length === CSV_BATCH) yield toCsv(batch.splice(0), { bom: false })
  }
  yield toCsv(batch, { bom: false })
}

/** A workbook's dates have no time zone, so they are given as this computer's clock showed them. */
function workbookCell(cell: SheetRow[number]): SheetRow[number] {
  if (cell instanceof Date) return new Date(cell.getTime() - cell.getTimezoneOffset() * 60_000)
  return typeof cell === 'string' ? escapeControls(cell) : cell
}

/** An .xlsx file. Text is never a formula, and rows past Excel's limit go on in another sheet. */
export async function* workbookChunks(
  name: string,
  columns: readonly Column[],
  rows: Rows,
): AsyncIterable<Uint8Array> {
  const { writeXlsxStream } = await import('hucre/xlsx')
  async function* cells(): AsyncIterable<SheetRow[number][]> {
    for await (const row of rows) yield row.map(workbookCell)
  }
  yield* writeXlsxStream(cells(), {
    name,
    columns: columns.map((column) => ({ width: DEFAULT_WIDTH, ...column })),
    freezePane: { rows: 1 },
  })
}
