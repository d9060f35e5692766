import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as Downloader from '@electron/get'
import { withProgress } from '../progress'
import { UserError } from '../terminal'

/** `fetch` says only "fetch failed", and keeps the reason in a chain of causes. */
function reasonOf({ message, cause, code }: NodeJS.ErrnoException): string {
  return cause instanceof Error ? reasonOf(cause) : message || String(code)
}

/** Puts the release in the cache of the electron package's own downloader, whose installer shows no progress. */
async function download(electronPackage: string, silenceSeconds: number): Promise<void> {
  const require = createRequire(join(electronPackage, 'install.js'))
  const downloader: typeof Downloader = await import(pathToFileURL(require.resolve('@electron/get')).href)
  downloader.initializeProxy()
  await withProgress('Electron', async ({ signal, show }) => {
    const silence = new AbortController()
    const giveUp = (): void => silence.abort(new Error(`no answer for ${silenceSeconds} s`))
    const timer = setTimeout(giveUp, silenceSeconds * 1000)
    try {
      await downloader.downloadArtifact({
        version: require('./package.json').version,
        checksums: require('./checksums.json'),
        artifactName: 'electron',
        cacheRoot: process.env.electron_config_cache,
        downloadOptions: {
          quiet: true,
          signal: AbortSignal.any([signal, silence.signal]),
          getProgressCallback({ percent }: Downloader.Progress) {
            timer.refresh()
            show(percent)
          },
        },
      })
    } catch (error) {
      throw signal.aborted ? new UserError('The download was stopped.') : error
    } finally {
      clearTimeout(timer)
    }
  })
}

/** Installs the pinned Electron into its package, or says why it could not. A failed download changes nothing. */
export async function installPinned(electronPackage: string, silenceSeconds: number): Promise<boolean> {
  try {
    await download(electronPackage, silenceSeconds)
    rmSync(join(electronPackage, 'dist'), { recursive: true, force: true })
    execFileSync(process.execPath, [join(electronPackage, 'install.js')], {
      stdio: 'pipe',
      env: { ...process.env, ELECTRON_GET_USE_PROXY: 'true' },
    })
    return true
  } catch (error) {
    if (error instanceof UserError) throw error
    console.error(`The download failed (${reasonOf(error as Error).trim()}).`)
    return false
  }
}
