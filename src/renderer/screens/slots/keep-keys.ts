/** A button that is pressed with the mouse leaves the focus behind, so that Space still spins afterwards. */
export function keepKeys(event: MouseEvent): void {
  event.preventDefault()
  ;(document.activeElement as HTMLElement | null)?.blur()
}
