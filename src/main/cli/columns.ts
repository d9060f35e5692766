interface Layout {
  /** The index of the one column that is aligned left. The others are aligned right. */
  leftColumn?: number
  minWidth?: number
}

/** Pads rows of cells into lines whose columns line up. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  { leftColumn, minWidth = 0 }: Layout,
): string[] {
  const widths = rows[0].map((_, column) => Math.max(minWidth, ...rows.map((row) => row[column].length)))
  const pad = (cell: string, column: number): string =>
    column === leftColumn ? cell.padEnd(widths[column]) : cell.padStart(widths[column])
  return rows.map((row) => row.map(pad).join('  ').trimEnd())
}
