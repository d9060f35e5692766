// The one owner of keys and focus. Its rules:
// - A press does one thing, at the moment that the key goes down. Holding it or letting it go does no more.
// - A click leaves no button with the focus, and Space presses a button only if the keyboard put the focus there.
// - Any key or click also finishes the running animation.
import { onMount } from 'svelte'
import type { ZoomStep } from '../../shared/app/window'
import { keyName, zoomStepOf } from './key-name'
import { skip } from './motion.svelte'

/** Actions by `keyName`. */
export type Shortcuts = Record<string, (() => unknown) | undefined>

type Device = 'key' | 'pointer'

const PRESSABLE = 'button, [type=checkbox]'
const TAKES_ARROWS = '[type=radio], [type=range]'
const TAKES_TEXT = `input:not(${PRESSABLE}, ${TAKES_ARROWS}), textarea, select, [contenteditable]`

const mounted = new Set<() => Shortcuts>()
let lastInput: Device = 'key'
let focusedBy: Device = 'key'

/** Gives a component's shortcuts to the keyboard, for as long as it is mounted and no dialog is open. */
export function useShortcuts(shortcuts: () => Shortcuts): void {
  onMount(() => {
    mounted.add(shortcuts)
    return () => void mounted.delete(shortcuts)
  })
}

function shortcutFor(name: string, target: Element): Shortcuts[string] {
  if (document.querySelector('dialog[open]') || target.matches(TAKES_TEXT)) return
  if (name.startsWith('Arrow') && target.matches(TAKES_ARROWS) && focusedBy === 'key') return
  return [...mounted].map((shortcuts) => shortcuts()[name]).findLast(Boolean)
}

/** Takes the focus off a button or a switch, so that the next Space does not press it again. */
function releaseFocus(): void {
  const control = document.activeElement
  if (control instanceof HTMLElement && control.matches(PRESSABLE) && !control.closest('dialog'))
    control.blur()
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return
  const name = keyName(event)
  const target = event.composedPath()[0] as HTMLElement
  if ((name === 'Space' && target.matches(PRESSABLE)) || (name === 'Enter' && target.matches('button'))) {
    // The browser would click when Space comes up, by which time the next decision is under the button.
    event.preventDefault()
    if (name === 'Enter' || focusedBy === 'key') return void (event.repeat || target.click())
  }
  const action = shortcutFor(name, target)
  if (action || (name === 'Enter' && event.repeat && target.matches('input'))) event.preventDefault()
  if (!action || event.repeat) return
  if (!name.startsWith('Arrow')) releaseFocus()
  action()
}

function afterPointer(): void {
  if (lastInput === 'pointer') releaseFocus()
}

export function listenToInput(zoom: (step: ZoomStep) => unknown): void {
  addEventListener('keydown', (event) => {
    const step = zoomStepOf(event)
    if (!step) return
    event.preventDefault()
    if (!event.repeat) zoom(step)
  })
  addEventListener('pointerdown', () => (lastInput = focusedBy = 'pointer'), true)
  addEventListener('keydown', () => (lastInput = 'key'), true)
  addEventListener('focusin', () => (focusedBy = lastInput), true)
  // A press may end with no click, and a click on a label moves the focus after the press has ended.
  addEventListener('pointerup', afterPointer, true)
  addEventListener('click', afterPointer, true)
  addEventListener('click', skip, true)
  addEventListener('keydown', (event) => event.repeat || skip(), true)
  addEventListener('keydown', onKeyDown)
}

/** Gives the function that hands the focus back to where it is now, unless the pointer was used last. */
export function rememberFocus(): () => void {
  const element = document.activeElement as HTMLElement | null
  return () => {
    element?.focus()
    afterPointer()
  }
}

/** A click handler that ignores the second click of a double click, which would land on the next decision. */
export function firstClickOnly(action: (event: MouseEvent) => unknown): (event: MouseEvent) => void {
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
