import type { ChildProcess } from 'node:child_process'
import type { App } from './app'

export function closeWindow(app: App): Promise<void> {
  return app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
}

/** The address that a process started with `--remote-debugging-port=0` prints. */
export function debuggingAddress(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = ''
    child.stderr?.on('data', (text) => {
      const address = /(ws:\S+)\s/.exec((output += text))
      if (address) resolve(address[1])
    })
    child.on('close', () => reject(new Error(`No window opened:\n${output}`)))
  })
}
