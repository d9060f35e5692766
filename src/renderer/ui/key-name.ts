import type { ZoomStep } from '../../shared/app/window'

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

/** The zoom that Ctrl or Cmd with this key asks for. Here too, the position counts only if the key types no sign. */
export function zoomStepOf(
  event: Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>,
): ZoomStep | undefined {
  const { key, code } = event
  // On Windows, AltGr arrives as Ctrl and Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return
  const isAt = (position: string): boolean => code === position && NON_LATIN_LETTER.test(key)
  if (key === '+' || key === '=' || isAt('Equal')) return 'zoomIn'
  if (key === '-' || isAt('Minus')) return 'zoomOut'
  if (keyName(event) === '0') return 'resetZoom'
}
