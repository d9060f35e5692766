/** Every amount is a whole number of hundredths of a credit, except in a machine, which is written in credits. */
export function toHundredths(credits: number): number {
  return Math.round(credits * 100)
}

export function toCredits(hundredths: number): number {
  return hundredths / 100
}

/** Credits in decimal digits, for totals too large for a number. `Intl.NumberFormat` takes these as they are. */
export type ExactCredits = `${number}`

export function toExactCredits(hundredths: bigint): ExactCredits {
  const fraction = String(hundredths % 100n).padStart(2, '0')
  return `${hundredths / 100n}.${fraction}`.replace(/\.00$|0$/, '') as ExactCredits
}
