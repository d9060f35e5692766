const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u

/**
 * The name that a shortcut knows a key by: its Latin letter in lower case, its digit, `Space`, or else its
 * `KeyboardEvent.key`. The position counts only where the layout has no such letter or digit to type: for the
 * letters of other scripts, and for a row of digits that needs Shift, as on AZERTY.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase()
  if (code.startsWith('Digit')) return code.slice(-1)
  if (code.startsWith('Key') && NON_LATIN_LETTER.test(key)) return code.slice(-1).toLowerCase()
  return key === ' ' ? 'Space' : key
}
