import { spawnSync } from 'node:child_process'
import { accessSync, constants, existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { UserError } from '../terminal'
import { installStandIn, STAND_IN_VERSION } from './stand-in'

function electronPackage(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron'))
  } catch {
    throw new UserError('The electron package is not installed beside Parlour. Run: npm install')
  }
}

/** The package names its executable in path.txt, as the last step of installing it. */
function executableOf(folder: string): string | null {
  const pointer = join(folder, 'path.txt')
  const path = existsSync(pointer) && join(folder, 'dist', readFileSync(pointer, 'utf8'))
  return path && existsSync(path) ? path : null
}

function install(folder: string): void {
  const installer = join(folder, 'install.js')
  try {
    accessSync(folder, constants.W_OK)
  } catch {
    throw new UserError(
      `Electron has yet to be downloaded, into a folder that you cannot write to. Run:\n  sudo node "${installer}"`,
    )
  }
  console.error('Downloading Electron. This happens once.')
  const { status, stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' })
  if (status === 0) return
  console.error(`The download failed (${/^\w*Error.*/m.exec(stderr)?.[0] ?? 'it gave no reason'}).`)
  console.error(`Trying Electron ${STAND_IN_VERSION} from conda-forge in its place.`)
  installStandIn(folder)
}

/** The path of Electron's executable, which is fetched if it is not there yet. */
export function ensureRuntime(): string {
  const folder = electronPackage()
  if (!executableOf(folder)) install(folder)
  const executable = executableOf(folder)
  if (!executable) throw new UserError(`Electron was fetched, but ${folder} holds no executable.`)
  return executable
}
