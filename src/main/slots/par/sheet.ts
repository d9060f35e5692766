import { cellRef, type Cell, type CellStyle, type WriteSheet } from 'hucre/xlsx'
import { escapeControls } from '../../platform/escape-controls'
import type { CellRef, Formula, Operand } from './formula'

const FORMATS = {
  plain: 'General',
  whole: '#,##0',
  amount: '#,##0.00',
  fine: '[>=10000000]0.0000E+00;[<0]-#,##0.0000;#,##0.0000',
  percent: '0.00%',
  finePercent: '0.0000%',
  chance: '0.00000000',
  oneIn: '[>=100000000]"1 in "0.00E+00;"1 in "#,##0.0',
} as const
export type Format = keyof typeof FORMATS

const filled = (rgb: string): CellStyle['fill'] => ({ type: 'pattern', pattern: 'solid', fgColor: { rgb } })
const font = (more: CellStyle['font'] = {}): CellStyle['font'] => ({ name: 'Calibri', size: 11, ...more })

const STYLES = {
  title: { font: font({ size: 16, bold: true }) },
  section: { font: font({ size: 12, bold: true, color: { rgb: '1B2F6E' } }) },
  heading: { font: font({ bold: true, color: { rgb: 'FFFFFF' } }), fill: filled('1B2F6E') },
  label: { font: font() },
  strong: { font: font({ bold: true }) },
  note: { font: font({ size: 10, color: { rgb: '555555' } }) },
  input: { font: font({ color: { rgb: '0000CC' } }), fill: filled('FFF6D6') },
} satisfies Record<string, CellStyle>
type Look = keyof typeof STYLES

const HEADING_HEIGHT = 32

/** A row that is filled from left to right. */
export class Row {
  private column = 0

  constructor(
    private readonly sheet: Sheet,
    private readonly index: number,
    private readonly look: Look = 'label',
  ) {}

  /** Written as rich text, which no program reads as a formula, a number or an error. */
  text(text: string, look = this.look, alignment?: CellStyle['alignment']): this {
    // The format reads `_x0041_` as a letter, and XML has no U+FFFE or U+FFFF.
    const literal = escapeControls(text)
      .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
      .replace(/[\ufffe\uffff]/g, '\ufffd')
    const style = { ...STYLES[look], alignment }
    this.put({ richText: [{ text: literal, font: style.font }], style })
    return this
  }

  skip(): this {
    this.column++
    return this
  }

  /** A formula, or a constant that follows from the rules. */
  add(operand: Operand, format: Format = 'fine', look = this.look): CellRef {
    const value = typeof operand === 'number' ? operand : operand.value
    const address =
      typeof operand === 'number' ? this.putValue({ value }, format, look) : this.show(operand, format)
    return { text: `${this.sheet.name}!${address}`, value, address }
  }

  /** A formula that may give words. Returns its address. */
  show({ text, value }: Formula<number | string>, format: Format): string {
    const formula = text.replaceAll(`${this.sheet.name}!`, '')
    return this.putValue({ formula, formulaResult: value }, format, this.look)
  }

  /** A value for the reader to change. */
  input(value: number, format: Format = 'plain'): CellRef {
    return this.add(value, format, 'input')
  }

  private putValue(cell: Partial<Cell>, format: Format, look: Look): string {
    return this.put({
      ...cell,
      style: { ...STYLES[look], numFmt: FORMATS[format], alignment: { horizontal: 'right' } },
    })
  }

  private put(cell: Partial<Cell>): string {
    this.sheet.cells.set(`${this.index},${this.column}`, cell)
    return cellRef(this.index, this.column++)
  }
}

/** A worksheet that is filled from the top down. The first column holds labels. */
export class Sheet {
  readonly cells = new Map<string, Partial<Cell>>()
  private readonly rowDefs = new Map<number, { height: number }>()
  private rows = 0

  /** `name` must be one word, so that a formula can use it without quotes. */
  constructor(
    readonly name: string,
    title: string,
    private readonly labelWidth: number,
  ) {
    this.row(title, 'title')
  }

  row(label?: string, look?: Look): Row {
    const row = new Row(this, this.rows++, look)
    return label === undefined ? row : row.text(label)
  }

  notes(...lines: string[]): void {
    for (const line of lines) this.row(line, 'note')
  }

  section(title: string, ...notes: string[]): void {
    this.rows++
    this.row(title, 'section')
    this.notes(...notes)
  }

  headings(first: string, ...others: string[]): void {
    this.rowDefs.set(this.rows, { height: HEADING_HEIGHT })
    const row = this.row().text(first, 'heading', { vertical: 'center' })
    for (const text of others)
      row.text(text, 'heading', { horizontal: 'right', vertical: 'center', wrapText: true })
  }

  /** What hucre writes. It prints on pages of up to 20 columns. */
  contents(orientation: 'portrait' | 'landscape'): WriteSheet {
    const { name, cells, rowDefs, labelWidth } = this
    const count = [...cells.keys()].reduce((most, key) => Math.max(most, Number(key.split(',')[1]) + 1), 0)
    return {
      name,
      cells,
      rowDefs,
      rows: [],
      columns: Array.from({ length: count }, (_, column) => ({ width: column === 0 ? labelWidth : 16 })),
      view: { showGridLines: false },
      pageSetup: {
        orientation,
        paperSize: 'a4',
        fitToPage: true,
        fitToWidth: Math.ceil(count / 20),
        fitToHeight: 0,
      },
    }
  }
}
