/** A control that has the focus only because it was clicked does not take the game's Space or arrows. */
let clicked: EventTarget | null = null
addEventListener('click', (event) => event.detail > 0 && (clicked = document.activeElement), true)
addEventListener('focusin', () => (clicked = null), true)

/** Whether a key press is the game's to take: not held down, typed into a field, or meant for a control. */
function isForGame(event: KeyboardEvent): boolean {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return false
  if (document.querySelector('dialog[open]')) return false
  const target = event.composedPath()[0] as Element
  if (target.matches('input:is([type=text], [type=number]), select, [contenteditable]')) return false
  if (target === clicked) return true
  if (event.code.startsWith('Arrow')) return !target.matches('input:is([type=radio], [type=range])')
  return !(['Space', 'Enter'].includes(event.code) && target.matches('button, input'))
}

/**
 * A window's key handler, from actions named by `KeyboardEvent.code`.
 * A code names the key itself, so the same keys work in a Russian layout.
 */
export function keys(actions: Record<string, (() => unknown) | undefined>): (event: KeyboardEvent) => void {
  return (event) => {
    const action = actions[event.code]
    if (!action || !isForGame(event)) return
    event.preventDefault()
    action()
  }
}

/** A click handler that ignores the second click of a double click, which would land on the next decision. */
export function once(action: (event: MouseEvent) => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) action(event)
  }
}

export function focused(element: HTMLElement): void {
  element.focus()
}

/** Takes the focus whenever the control that had it has gone, as a played card does. */
export function catchesFocus(element: HTMLElement): () => void {
  const observer = new MutationObserver(() => {
    if (document.activeElement === document.body) element.focus()
  })
  observer.observe(element, { childList: true, subtree: true })
  return () => observer.disconnect()
}
