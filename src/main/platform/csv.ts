import { stringify } from 'csv-stringify/sync'
import { escapeControls } from './escape-controls'

/** Null leaves its cell empty. */
export type CsvRow = readonly (string | number | null)[]

/**
 * Where a formula could begin. A spreadsheet whose list separator is a semicolon starts a cell after each one,
 * inside our quotes too, since it takes a quote for one only at the start of its own cell.
 */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[-=+@－＝＋＠])/g

/** A table for a spreadsheet. The BOM tells it the encoding, text never runs as a formula, and numbers stay numbers. */
export function toCsv(rows: readonly CsvRow[], { bom = true } = {}): string {
  return stringify([...rows], {
    bom,
    record_delimiter: 'windows',
    // Keeps the cell whole in a spreadsheet that splits at both commas and semicolons.
    quoted_match: ';',
    cast: { string: (text) => escapeControls(text).replace(FORMULA_START, "'") },
  })
}
