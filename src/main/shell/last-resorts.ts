// The two questions that the system must ask for us, since the page may be gone.
import { dialog, type BrowserWindow } from 'electron'
import type { House } from './house'

const CRASHES_TOLERATED = 3
const CRASHES_FORGOTTEN_MS = 60_000

const en = {
  unsaved: {
    message: 'Your latest play is not saved',
    detail:
      'Parlour cannot save it in its data folder, so quitting now loses it. Stay to free the disk or the file, or to export to another disk from Settings. The export includes your games in progress and the Lab’s machine.',
    buttons: ['Stay', 'Quit without saving'],
  },
  crashing: {
    message: 'The window keeps crashing',
    detail: 'This does no harm to your games. Closing other programs or restarting the computer may help.',
    buttons: ['Try again', 'Quit'],
  },
}

const ru: typeof en = {
  unsaved: {
    message: 'Последние ходы не сохранены',
    detail:
      'Parlour не может записать их в папку с данными, и при выходе они пропадут. Останьтесь, чтобы освободить диск или файл либо сделать в настройках экспорт на другой диск. В него войдут и начатые партии, и автомат из «Расчётов».',
    buttons: ['Остаться', 'Выйти без сохранения'],
  },
  crashing: {
    message: 'В окне снова и снова происходит сбой',
    detail: 'Вашим партиям это не вредит. Попробуйте закрыть другие программы или перезагрузить компьютер.',
    buttons: ['Повторить', 'Выйти'],
  },
}

/** `systemQuit` closes the question, as if the player had chosen to stay. */
export async function choosesToQuit(
  window: BrowserWindow,
  house: House,
  question: keyof typeof en,
  systemQuit: AbortSignal,
): Promise<boolean> {
  const words = { en, ru }[house.settings.data.language][question]
  const options = { type: 'warning', title: 'Parlour', defaultId: 0, cancelId: 0, noLink: true } as const
  house.emit('dialog', undefined)
  const { response } = await dialog.showMessageBox(window, { ...options, ...words, signal: systemQuit })
  return response === 1
}

/** Every game is saved before it is shown, so a new page comes back to the same decision. */
export function reviveAfterCrashes(window: BrowserWindow, house: House, systemQuit: AbortSignal): void {
  let crashes: number[] = []
  const revive = async (): Promise<void> => {
    const now = performance.now()
    crashes = [...crashes.filter((moment) => now - moment < CRASHES_FORGOTTEN_MS), now]
    if (window.isDestroyed() || systemQuit.aborted) return
    const tooMany = crashes.length > CRASHES_TOLERATED
    if (tooMany && (await choosesToQuit(window, house, 'crashing', systemQuit))) window.close()
    else if (!systemQuit.aborted) window.reload()
  }
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') setImmediate(revive)
  })
  if (window.webContents.isCrashed()) void revive()
}
