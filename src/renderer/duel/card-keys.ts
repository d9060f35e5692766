import { t } from '../locales'
import type { Shortcuts } from '../ui/keys'

/** The two cards without a digit take the first letters of "ten" and "eleven". */
const LETTERS: Record<number, string | undefined> = { 10: 'T', 11: 'E' }

export function keyOf(card: number): string {
  return LETTERS[card] ?? String(card)
}

/** Ends a hint with the letters that this hand needs, if any. */
export function withLetters(hint: string, hand: readonly number[]): string {
  const letters = hand.filter((card) => LETTERS[card]).map((card) => t.duel.keyIs(keyOf(card), card))
  return letters.length > 0 ? `${hint}: ${letters.join(', ')}` : hint
}

/** Each card's key plays it, and the arrows go through the cards' buttons in `container`. */
export function cardShortcuts(
  hand: readonly number[],
  container: HTMLElement,
  pick: (card: number) => void,
): Shortcuts {
  function moveFocus(by: number): void {
    const buttons = [...container.querySelectorAll('button')]
    const at = buttons.findIndex((button) => button === document.activeElement)
    buttons.at(at === -1 ? Math.min(by, 0) : (at + by) % buttons.length)?.focus()
  }
  const cards = hand.map((card) => [keyOf(card).toLowerCase(), () => pick(card)])
  return { ...Object.fromEntries(cards), ArrowLeft: () => moveFocus(-1), ArrowRight: () => moveFocus(1) }
}
