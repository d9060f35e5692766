import { on } from 'svelte/events'

/** A control that was clicked lets go of the focus, or it would take the table's next Space or arrow for itself. */
export function releasesFocus(control: HTMLElement): () => void {
  return on(control, 'click', ({ detail, target }) => {
    if (detail > 0 && target instanceof HTMLElement) target.blur()
  })
}
