/** The local date as YYYY-MM-DD. It avoids `Intl`, whose first use is slow. */
export function today(): string {
  const now = new Date()
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10)
}
