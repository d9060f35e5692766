// Packages the built app for the system that this runs on. See docs/installing.md.
import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { Command } from 'commander'
import { build } from 'electron-builder'
import { config } from '../build/electron-builder'
import { devDependencies } from '../package.json'
import { ensureRuntime } from '../src/main/cli/launch/runtime'
import { UserError } from '../src/main/cli/terminal'

interface Options {
  folder?: boolean
  release?: boolean
  out: string
}

/** electron-builder fetches its tools with `got`, whose errors have these names. */
const DOWNLOAD_ERRORS = ['RequestError', 'HTTPError', 'TimeoutError']

/** Only Linux may be running on the stand-in. Elsewhere electron-builder unpacks the pinned release itself. */
function runtime(): { electronVersion: string; electronDist?: string } {
  if (process.platform !== 'linux') return { electronVersion: devDependencies.electron }
  const electronDist = dirname(ensureRuntime())
  return { electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(), electronDist }
}

async function makePackages({ folder, release, out }: Options): Promise<void> {
  const electron = runtime()
  const pinned = electron.electronVersion === devDependencies.electron
  const standIn = `a stand-in for the pinned ${devDependencies.electron}`
  if (release && !pinned) {
    throw new UserError(`A release cannot hold Electron ${electron.electronVersion}, ${standIn}.`)
  }

  const made: string[] = []
  try {
    await build({
      projectDir: join(import.meta.dirname, '..'),
      dir: folder,
      publish: 'never',
      config: {
        ...config,
        ...electron,
        directories: { output: resolve(out) },
        afterPack: ({ appOutDir }) => void made.push(appOutDir),
        artifactBuildCompleted: ({ file }) => void made.push(file),
      },
    })
  } catch (error) {
    const { name, message } = error as Error
    if (release || made.length === 0 || !DOWNLOAD_ERRORS.includes(name)) throw error
    console.error(`\nInstallers are MISSING: the tools that make them are out of reach (${message}).`)
    console.error('Reach GitHub, or set ELECTRON_BUILDER_BINARIES_MIRROR, and run this again.')
  }
  console.log(`\nBuilt with Electron ${electron.electronVersion}${pinned ? '' : `, ${standIn}`}:`)
  for (const path of made) console.log(`  ${path}`)
}

const program = new Command('npm run package --')
  .option('--folder', "make only the app's folder, and no installer")
  .option('--release', 'fail unless every installer is made, on the pinned Electron')
  .option('--out <folder>', 'where to put what is made', 'dist')
  .parse()

try {
  await makePackages(program.opts())
} catch (error) {
  if (!(error instanceof UserError)) throw error
  program.error(`error: ${error.message}`)
}
// A download that failed leaves a timer running for half a minute.
process.exit()
