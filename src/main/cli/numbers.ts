/** With commas between the thousands. The command line is in English everywhere. */
export function grouped(value: number): string {
  return value.toLocaleString('en')
}
