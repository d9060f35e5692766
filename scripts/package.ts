// Packages the built app for the system that this runs on. See docs/installing.md.
import { spawnSync } from 'node:child_process'
import { dirname, join, resolve } from 'node:path'
import { Command } from 'commander'
import { build } from 'electron-builder'
import { config } from '../build/electron-builder'
import { devDependencies } from '../package.json'
import { fetchPinnedRuntime, runtimePath, runtimeVersion } from '../src/main/cli/launch/runtime'
import { UserError } from '../src/main/cli/terminal'
import { makeDeb } from './deb'

interface Options {
  folder?: boolean
  appimage?: boolean
  release?: boolean
  out: string
}

const PINNED_VERSION = devDependencies.electron
const ON_LINUX = process.platform === 'linux'
const STAND_IN = `a stand-in for the pinned ${PINNED_VERSION}`
/** electron-builder fetches its tools with `got`, whose errors have these names. */
const DOWNLOAD_ERRORS = ['RequestError', 'HTTPError', 'TimeoutError']

/** Only Linux may be running on the stand-in. Elsewhere electron-builder unpacks the pinned release itself. */
async function runtime(release = false): Promise<{ electronVersion: string; electronDist?: string }> {
  if (!ON_LINUX) return { electronVersion: PINNED_VERSION }
  await fetchPinnedRuntime()
  const electronVersion = runtimeVersion()
  if (release && electronVersion !== PINNED_VERSION) {
    throw new UserError(`A release cannot hold Electron ${electronVersion}, ${STAND_IN}.`)
  }
  return { electronVersion, electronDist: dirname(runtimePath()) }
}

function explainDownload(error: Error): never {
  if (!DOWNLOAD_ERRORS.includes(error.name)) throw error
  throw new UserError(
    `The tools that make this installer are out of reach (${error.message}).\n` +
      'Reach GitHub, or set ELECTRON_BUILDER_BINARIES_MIRROR, and run this again.',
  )
}

async function makePackages({ folder, appimage, release, out }: Options): Promise<void> {
  const deb = ON_LINUX && !folder && !appimage
  if (deb && spawnSync('dpkg-deb', ['--version']).error) {
    throw new UserError('A .deb needs dpkg-deb. Install dpkg, or add --appimage or --folder.')
  }
  const electron = await runtime(release)
  const made: string[] = []
  await build({
    projectDir: join(import.meta.dirname, '..'),
    dir: folder || deb,
    linux: appimage ? ['AppImage'] : undefined,
    publish: 'never',
    config: {
      ...config,
      ...electron,
      directories: { output: resolve(out) },
      afterPack: ({ appOutDir }) => void made.push(appOutDir),
      artifactBuildCompleted: ({ file }) => void made.push(file),
    },
  }).catch(explainDownload)
  if (deb) {
    console.log('Making the .deb.')
    made.push(makeDeb(made[0]))
  }

  const { electronVersion } = electron
  console.log(
    `\nBuilt with Electron ${electronVersion}${electronVersion === PINNED_VERSION ? '' : `, ${STAND_IN}`}:`,
  )
  for (const path of made) console.log(`  ${path}`)
}

const program = new Command('npm run package --')
  .option('--folder', "make only the app's folder, and no installer")
  .option('--appimage', 'on Linux, make an AppImage in place of the .deb')
  .option('--release', 'fail unless it is built on the pinned Electron')
  .option('--out <folder>', 'where to put what is made', 'dist')
  .parse()

try {
  await makePackages(program.opts())
} catch (error) {
  if (!(error instanceof UserError)) throw error
  program.error(`error: ${error.message}`)
}
