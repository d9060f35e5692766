/**
 * What a number stands for. The last two are shares, and give a fraction: `96%` is 0.96 in both,
 * and without the sign it is written `0.96` as a fraction and `96` as a percentage.
 */
export type NumberKind = 'whole' | 'decimal' | 'fraction' | 'percentage'

const SPACE_GROUPS = /^[-+]?\d+([\s_'’]\d{3})+(?!\d)/
const COMMA_GROUPS = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/
const DECIMAL = /^([-+]?(?:\d+[.,]?\d*|[.,]\d+))(?:e([-+]?\d+))?$/i
/** As a count, `2.000` or `20,00` may be thousands with a foreign or a misplaced mark. */
const ZERO_DECIMALS = /[.,]0+$/

/**
 * Reads a number as people type it: with a decimal point or comma, grouped in threes, or as 1e6. Null if it is none.
 * `1,500` is 1500, unless it may have a fraction and the language writes a decimal comma.
 * The caller checks the range, and that a whole number has no fraction.
 */
export function readNumber(text: string, kind: NumberKind, decimalComma = false): number | null {
  const isShare = kind === 'fraction' || kind === 'percentage'
  const typed = text.trim().replace('−', '-')
  const hasPercent = isShare && typed.endsWith('%')
  const bare = hasPercent ? typed.slice(0, -1).trimEnd() : typed
  const ungrouped = ungroup(bare, decimalComma && kind !== 'whole')
  const parts = DECIMAL.exec(ungrouped)
  if (!parts || (kind === 'whole' && ZERO_DECIMALS.test(ungrouped))) return null
  const [, digits, exponent = 0] = parts
  // Dividing by 100 afterwards would leave a rounding error in the last digit.
  const shift = hasPercent || kind === 'percentage' ? -2 : 0
  const value = Number(`${digits.replace(',', '.')}e${Number(exponent) + shift}`)
  return Number.isFinite(value) ? value : null
}

/** Null unless the text is a whole number in the range. */
export function readWholeNumber(text: string, least: number, most: number): number | null {
  const value = readNumber(text, 'whole')
  return value !== null && Number.isInteger(value) && value >= least && value <= most ? value : null
}

function ungroup(text: string, decimalComma: boolean): string {
  if (COMMA_GROUPS.test(text) && !(decimalComma && DECIMAL.test(text))) return text.replaceAll(',', '')
  return text.replace(SPACE_GROUPS, (digits) => digits.replace(/[^-+\d]/g, ''))
}
