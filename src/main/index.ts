import { app, ipcMain, Menu, nativeTheme } from 'electron'
import { cacheCompiledCode } from './platform/code-cache'
import { lockDownApp, lockDownSession } from './platform/lockdown'
import { declareProtocol, ORIGIN, servePage } from './platform/protocol'
import { requestFolderLock } from './platform/storage/folder-lock'
import { bringForward, createWindow } from './platform/window'

function open(): void {
  nativeTheme.themeSource = 'dark'
  lockDownSession()
  servePage()
  const window = createWindow()
  app.on('second-instance', () => bringForward(window))

  // The engines and the stored data load while the page's own process starts.
  const router = import('./start').then(({ start }) => start(window))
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
