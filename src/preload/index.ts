import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '../shared/contract'

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  on(name, listener) {
    // The page gets the payload alone: Electron's event would hand it the means to send anything.
    const relay = (_event: unknown, payload: Parameters<typeof listener>[0]): void => listener(payload)
    ipcRenderer.on(`event:${name}`, relay)
    return () => void ipcRenderer.off(`event:${name}`, relay)
  },
}

contextBridge.exposeInMainWorld('parlour', bridge)
