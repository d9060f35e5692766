import { accessSync, constants, existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { UserError } from '../terminal'
import { installPinned } from './download'
import { installStandIn, STAND_IN_VERSION } from './stand-in'

/** How long a download may be silent. With a stand-in to open, a blocked network must not hold every start up. */
const SILENCE_SECONDS = { first: 30, withStandIn: 4 }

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

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

async function install(folder: string, silenceSeconds: number): Promise<void> {
  if ((await installPinned(folder, silenceSeconds)) || executableOf(folder)) return
  console.error(`Trying Electron ${STAND_IN_VERSION} from conda-forge in its place.`)
  installStandIn(folder)
}

/** The path of the Electron that has been fetched. */
export function runtimePath(): string {
  const folder = electronPackage()
  const executable = executableOf(folder)
  if (!executable) throw new UserError(`${folder} holds no executable.`)
  return executable
}

export function runtimeVersion(): string {
  return readFileSync(join(electronPackage(), 'dist/version'), 'utf8').trim()
}

/** Fetches an Electron if there is none: the pinned one, or else the stand-in. */
export async function fetchRuntime(): Promise<void> {
  const folder = electronPackage()
  if (executableOf(folder)) return
  if (!isWritable(folder)) {
    throw new UserError(
      `Electron has yet to be downloaded, into a folder that you cannot write to. Run:\n  ${asRoot(folder)}`,
    )
  }
  console.error('Downloading Electron. This happens once.')
  await install(folder, SILENCE_SECONDS.first)
}

/** The same, but a stand-in from an earlier start gives way to the pinned Electron as soon as that can be had. */
export async function fetchPinnedRuntime(): Promise<void> {
  const folder = electronPackage()
  if (!executableOf(folder)) return fetchRuntime()
  if (runtimeVersion() !== STAND_IN_VERSION || process.env.PARLOUR_KEEP_STAND_IN) return
  const standIn = `Electron ${STAND_IN_VERSION} is standing in for the pinned release.`
  if (!isWritable(folder)) return console.error(`${standIn} To replace it, run:\n  ${asRoot(folder)}`)
  console.error(`${standIn} Trying to download that, which PARLOUR_KEEP_STAND_IN=1 would skip.`)
  await install(folder, SILENCE_SECONDS.withStandIn)
}

function asRoot(folder: string): string {
  return `sudo --preserve-env ELECTRON_GET_USE_PROXY=1 node "${join(folder, 'install.js')}"`
}
