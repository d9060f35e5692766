// Reads cells that were copied in a spreadsheet: a line for each row, with tabs between cells, as they were shown.
import { tsvParseRows } from 'd3-dsv'
import { readNumber } from '../../../shared/platform/read-number'

/** A table of fields. */
export interface PasteTable {
  /** The most that it can have. */
  rows: number
  columns: readonly ('decimal' | 'weight' | 'percentage')[]
  hasField?(row: number, column: number): boolean
  /** For a table whose rows have names. Gives −1 for an unknown one. */
  rowNamed?(name: string): number
}

export interface Place {
  row: number
  column: number
}

export type PastedCell = Place & { value: number | '' }

type PasteProblemCode =
  | 'no-numbers'
  | 'csv'
  | 'not-a-number'
  | 'ambiguous'
  | 'unknown-name'
  | 'repeated-name'
  | 'no-field'
  | 'too-many-rows'
  | 'too-many-columns'

/** `line` counts the pasted rows from 1, and `text` is the cell at fault. */
interface PasteProblem {
  code: PasteProblemCode
  line: number
  text: string
}

export type Paste = { ok: true; cells: PastedCell[]; heading?: string } | { ok: false; problem: PasteProblem }

interface PastedRow {
  line: number
  name?: string
  cells: string[]
}

const WORD = /^\p{L}/u
const TOTAL = /^(totals?|sum|всего|итого|сумма):?$/i
/** An accounting format shows 0 as a dash. */
const BLANK = /^[-–—]?$/
/** Its mark may start decimals or a group of thousands. */
const UNCLEAR = /^[1-9]\d{0,2}[.,]\d{3}$/
/** As in 1.500,25. */
const POINT_GROUPS = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/
/** The first line of a CSV file, whose 1600,1650 would otherwise pass for a decimal. */
const CSV_HEADER = /^[^\t\r\n]*\p{L}[,;]\p{L}[^\t\r\n]*[\r\n]/u

const isBlank = (text: string): boolean => BLANK.test(text)
const isNumber = (text: string): boolean => readNumber(text, 'percentage') !== null || POINT_GROUPS.test(text)

/** What goes into which field, if the text is pasted `at` a field. `decimalComma` is the habit of the language. */
export function planPaste(text: string, table: PasteTable, at: Place, decimalComma: boolean): Paste {
  const { rows, heading } = readRows(text, table)
  const refuse = (code: PasteProblemCode, line = 0, text = ''): Paste => ({
    ok: false,
    problem: { code, line, text },
  })
  if (CSV_HEADER.test(text)) return refuse('csv')
  if (!/\d/.test(text)) return refuse('no-numbers')
  const { hasField = () => true } = table
  const numbers = numberReader(
    rows.flatMap(({ cells }) => cells),
    decimalComma,
  )
  const pasted: PastedCell[] = []
  const filled = new Set<number>()
  let row = at.row - 1
  for (const { line, name, cells } of rows) {
    const isEmpty = cells.every((cell) => isBlank(cell) || numbers.read(cell, 'weight') === 0)
    if (name !== undefined && table.rowNamed) {
      row = table.rowNamed(name)
      if (row < 0) return refuse('unknown-name', line, name)
      if (filled.has(row)) return refuse('repeated-name', line, name)
    } else {
      row++
      // A single column may leave out the rows that have no field, or give them as empty.
      while (cells.length === 1 && !isEmpty && row < table.rows && !hasField(row, at.column)) row++
      if (row >= table.rows && cells.every(isBlank)) continue
      if (row >= table.rows) return refuse('too-many-rows', line)
    }
    filled.add(row)
    if (at.column + cells.length > table.columns.length) return refuse('too-many-columns')
    for (const [offset, cell] of cells.entries()) {
      const column = at.column + offset
      const value = isBlank(cell) ? '' : numbers.read(cell, table.columns[column])
      if (value === null) return refuse('not-a-number', line, cell)
      if (numbers.isAmbiguous(cell)) return refuse('ambiguous', line, cell)
      if (hasField(row, column)) pasted.push({ row, column, value })
      else if (value) return refuse('no-field', line, cell)
    }
  }
  return pasted.some(({ value }) => value !== '')
    ? { ok: true, cells: pasted, heading }
    : refuse('no-numbers')
}

/** The rows of numbers, without the headings above them, the names before them, or a row of totals. */
function readRows(text: string, { rowNamed }: PasteTable): { rows: PastedRow[]; heading?: string } {
  const all = tsvParseRows(text).map((cells, index) => ({
    line: index + 1,
    cells: cells.map((cell) => cell.trim()),
  }))
  const isHeading = (cells: string[]): boolean =>
    WORD.test(cells.find(Boolean) ?? '') && !cells.some(isNumber) && (rowNamed?.(cells[0]) ?? -1) < 0
  const firstData = all.findIndex(({ cells }) => cells.some(Boolean) && !isHeading(cells))
  const lastHeading = all.slice(0, Math.max(0, firstData)).findLastIndex(({ cells }) => isHeading(cells))
  const data = all.slice(lastHeading + 1).filter(({ cells }) => !TOTAL.test(cells[0]))
  const width = data.reduce((most, { cells }) => Math.max(most, 1 + cells.findLastIndex(Boolean)), 1)
  const isNamed =
    width > 1 &&
    data.some(({ cells }) => WORD.test(cells[0])) &&
    !data.some(({ cells }) => isNumber(cells[0]))
  const rows = data.map(({ line, cells }) => ({
    line,
    cells: Array.from({ length: width }, (_, at) => cells[at] ?? ''),
  }))
  return {
    heading: all[lastHeading]?.cells.find(Boolean),
    rows: isNamed
      ? rows
          .filter(({ cells }) => cells.some(Boolean))
          .map(({ line, cells: [name, ...cells] }) => ({ line, name, cells }))
      : rows,
  }
}

interface NumberReader {
  read(text: string, kind: PasteTable['columns'][number]): number | null
  isAmbiguous(text: string): boolean
}

/** A spreadsheet may not use the language's decimal mark, so the cells that leave no doubt decide for the others. */
function numberReader(cells: readonly string[], decimalComma: boolean): NumberReader {
  const clear = cells.filter((cell) => isNumber(cell) && !UNCLEAR.test(cell))
  const isPoint = clear.some((cell) => /^[^,]*\.[^.,]*$|,.*[,.]/.test(cell))
  const isComma = !isPoint && clear.some((cell) => /[.,]/.test(cell))
  const readsComma = isComma || (!isPoint && decimalComma)
  return {
    read(text, kind) {
      const ungrouped = isComma && POINT_GROUPS.test(text) ? text.replaceAll('.', '') : text
      // Weights are relative, so a column of percentages is as good as any.
      if (kind === 'weight') return readNumber(ungrouped.replace(/%$/, ''), 'decimal', readsComma)
      return readNumber(ungrouped, kind, readsComma)
    },
    // Only a format with fixed decimals would end in 0, so 1.500 is as likely to be 1500.
    isAmbiguous: (text) =>
      !isPoint &&
      !isComma &&
      UNCLEAR.test(text) &&
      text.endsWith('0') &&
      (decimalComma || text.includes('.')),
  }
}
