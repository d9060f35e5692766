import { stringify } from 'csv-stringify/sync'

/** Null leaves its cell empty. */
export type CsvRow = readonly (string | number | null)[]

/** A table for a spreadsheet. The BOM tells it the encoding, text never runs as a formula, and numbers stay numbers. */
export function toCsv(rows: readonly CsvRow[]): string {
  return stringify([...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    // Where the list separator is a semicolon, an unquoted one would start a new cell.
    quoted_match: /[;\t]/,
  })
}
