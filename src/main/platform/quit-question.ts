import { dialog, type BrowserWindow } from 'electron'
import type { SystemMessages } from '../../shared/languages'
import type { Emit } from './page-events'

/** Gives true if the player chooses to quit. */
export type AskToQuit = (reason: keyof SystemMessages['questions']) => Promise<boolean>

interface Dependencies {
  emit: Emit
  messages(): SystemMessages
}

/** The system shows the question, since the page may be gone. `systemQuit` closes it, as if the player had stayed. */
export function quitQuestion(
  window: BrowserWindow,
  { emit, messages }: Dependencies,
  systemQuit: AbortSignal,
): AskToQuit {
  return async (reason) => {
    const options = { type: 'warning', title: 'Parlour', defaultId: 0, cancelId: 0, noLink: true } as const
    emit('dialog', undefined)
    const { response } = await dialog.showMessageBox(window, {
      ...options,
      ...messages().questions[reason],
      signal: systemQuit,
    })
    return response === 1
  }
}
