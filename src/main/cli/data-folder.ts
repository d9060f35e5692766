import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Command } from 'commander'
import { productName } from '../../../package.json'

/** What Electron calls `appData`. */
function settingsFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}

/** The folder that the window would use, given the same `--user-data-dir`. */
export function dataFolder(command: Command): string {
  return (
    command.optsWithGlobals<{ userDataDir?: string }>().userDataDir ?? join(settingsFolder(), productName)
  )
}
