import { once } from 'node:events'
import { app, ipcMain, Menu, nativeTheme } from 'electron'
import { cacheCompiledCode } from './platform/code-cache'
import { blockOtherOrigins, lockDownApp, lockDownSession } from './platform/lockdown'
import { declareProtocol, ORIGIN, servePage } from './platform/protocol'
import { requestFolderLock } from './platform/storage/folder-lock'
import { bringForward, createWindow } from './platform/window'

function open(): void {
  nativeTheme.themeSource = 'dark'
  lockDownSession()
  const stylesServed = servePage()
  const window = createWindow()
  app.on('second-instance', () => bringForward(window))

  // Loading the engines and the stored data holds this thread, which the page needs until it has asked for its
  // files. So that waits for the style sheet, the last of them, and goes on while the page runs its script.
  const failed = ['did-fail-load', 'render-process-gone'].map((event) => once(window.webContents, event))
  const router = Promise.race([stylesServed, ...failed]).then(async () => {
    blockOtherOrigins()
    return (await import('./start')).start(window)
  })
  ipcMain.handle('call', async ({ senderFrame }, name: unknown, input: unknown, dropped: string[]) => {
    const fromPage = senderFrame === window.webContents.mainFrame && senderFrame.origin === ORIGIN
    return fromPage ? (await router)(name, input, dropped) : { ok: false, refusal: 'malformed' }
  })
}

if (requestFolderLock() === 'held-elsewhere') {
  console.error('Parlour is already open.')
  app.quit()
} else {
  cacheCompiledCode()
  Menu.setApplicationMenu(null)
  declareProtocol()
  lockDownApp()
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(open)
}
