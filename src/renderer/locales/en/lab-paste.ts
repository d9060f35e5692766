import { counted } from '../format'

export const labPaste = {
  hint: 'Paste columns from a spreadsheet.',
  pasted: (count: number) => `Pasted ${counted(count, 'number', 'numbers')}.`,
  skipped: (heading: string) => `“${heading}” was taken for a heading.`,
  refused: 'Nothing was pasted.',
  problems: {
    'no-numbers': () => 'The copied cells hold no numbers.',
    csv: () => 'This looks like the text of a CSV file. Open it in a spreadsheet, and copy the cells there.',
    'not-a-number': (line: number, text: string) => `Row ${line} has “${text}”, which is not a number.`,
    ambiguous: (line: number, text: string) =>
      `Row ${line} has “${text}”, which may be thousands or a fraction. Give the cells the General format, and copy them again.`,
    'unknown-name': (line: number, text: string) => `Row ${line} has “${text}”, which is not a face’s name.`,
    'repeated-name': (line: number, text: string) => `Row ${line} has “${text}” for the second time.`,
    'no-field': (line: number, text: string) => `Row ${line} has “${text}” where the table has no field.`,
    'too-many-rows': (line: number) =>
      `Row ${line} falls below the table. Start higher, or leave out totals and spare empty rows.`,
    'too-many-columns': () => 'There are more columns than fit from this field on.',
  },
}
