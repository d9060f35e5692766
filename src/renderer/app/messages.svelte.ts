import { Refusal } from '../../shared/platform/refusal'
import { t } from '../locales'

const TOAST_MS = 5000
const ANNOUNCEMENTS_KEPT = 4

interface Message {
  id: number
  text: string
}

export const messages = $state({ toast: null as Message | null, announcements: [] as Message[] })

let lastId = 0
let toastTimer: number | undefined

/** Shows a line for a few seconds. */
export function toast(text: string): void {
  messages.toast = { id: ++lastId, text }
  clearTimeout(toastTimer)
  toastTimer = setTimeout(() => (messages.toast = null), TOAST_MS)
}

/** Says a line through a screen reader. Both hotseat players hear it, so it must hold no secret. */
export function announce(text: string): void {
  // Effects call this, and must not come to depend on the list.
  queueMicrotask(() => {
    messages.announcements = [...messages.announcements, { id: ++lastId, text }].slice(-ANNOUNCEMENTS_KEPT)
  })
}

export function explainRefusal(event: PromiseRejectionEvent): void {
  if (!(event.reason instanceof Refusal)) return
  event.preventDefault()
  const { code } = event.reason
  if (code !== 'cancelled' && code !== 'stale') toast(t.common.refusals[code])
}
