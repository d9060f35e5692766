import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '../shared/contract'

const bridge: Bridge = {
  call(name, input, dropped = []) {
    // A file that the page made itself has no path.
    const paths = dropped.map((file) => webUtils.getPathForFile(file as File)).filter(Boolean)
    return ipcRenderer.invoke('call', name, input, paths)
  },
  on(name, listener) {
    // The page gets the payload alone: Electron's event would hand it the means to send anything.
    const relay = (_event: unknown, payload: Parameters<typeof listener>[0]): void => listener(payload)
    ipcRenderer.on(`event:${name}`, relay)
    return () => void ipcRenderer.off(`event:${name}`, relay)
  },
}

contextBridge.exposeInMainWorld('parlour', bridge)
