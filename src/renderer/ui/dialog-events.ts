import { onMount } from 'svelte'

const listeners = new Set<() => void>()

/** Calls back whenever a dialog covers the mounted component, so that nothing plays on behind it. */
export function onDialog(listener: () => void): void {
  onMount(() => {
    // The menu can change the screen under a dialog.
    if (document.querySelector('dialog[open]')) listener()
    listeners.add(listener)
    return () => void listeners.delete(listener)
  })
}

export function dialogOpened(): void {
  for (const listener of listeners) listener()
}
