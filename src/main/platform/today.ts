/** The local date as YYYY-MM-DD, for the names of exported files. */
export function today(): string {
  return new Date().toLocaleDateString('sv')
}
