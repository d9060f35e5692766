// The two questions that the system must ask for us, since the page may be gone.
import { dialog, type BrowserWindow } from 'electron'
import type { House } from './house'

const CRASHES_TOLERATED = 3
const CRASHES_FORGOTTEN_MS = 60_000

const en = {
  unsaved: {
    message: 'Your latest play is not saved',
    detail:
      'Parlour cannot write to its data folder, so quitting now loses it. Stay to free the disk or the file, or to export your data from Settings.',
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
      'Parlour не может записать их в папку с данными, и при выходе они пропадут. Останьтесь, чтобы освободить диск или файл либо экспортировать данные в настройках.',
    buttons: ['Остаться', 'Выйти без сохранения'],
  },
  crashing: {
    message: 'В окне снова и снова происходит сбой',
    detail: 'Вашим партиям это не вредит. Попробуйте закрыть другие программы или перезагрузить компьютер.',
    buttons: ['Повторить', 'Выйти'],
  },
}

async function choosesToQuit(
  window: BrowserWindow,
  house: House,
  question: keyof typeof en,
): Promise<boolean> {
  const words = { en, ru }[house.settings.data.language][question]
  const options = { type: 'warning', title: 'Parlour', defaultId: 0, cancelId: 0, noLink: true } as const
  const { response } = await dialog.showMessageBox(window, { ...options, ...words })
  return response === 1
}

/** Every game is saved before it is shown, so a new page comes back to the same decision. */
export function reviveAfterCrashes(window: BrowserWindow, house: House): void {
  let crashes: number[] = []
  const revive = async (): Promise<void> => {
    const now = performance.now()
    crashes = [...crashes.filter((moment) => now - moment < CRASHES_FORGOTTEN_MS), now]
    if (window.isDestroyed()) return
    if (crashes.length > CRASHES_TOLERATED && (await choosesToQuit(window, house, 'crashing'))) window.close()
    else window.reload()
  }
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') setImmediate(revive)
  })
  if (window.webContents.isCrashed()) void revive()
}

/** Closing the window or quitting asks first, if it would lose what is only in memory. */
export function warnBeforeLosing(window: BrowserWindow, house: House): void {
  let asking = false
  let agreed = false
  window.on('close', async (event) => {
    if (house.flush() || agreed) return void (agreed = false)
    event.preventDefault()
    if (asking) return
    asking = true
    agreed = await choosesToQuit(window, house, 'unsaved')
    asking = false
    // Closed and not destroyed, so that the page can still send off the last edits to a bot.
    if (agreed) window.close()
    else if (window.webContents.isCrashed()) window.reload()
  })
}
