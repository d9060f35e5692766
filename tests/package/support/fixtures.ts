/* eslint-disable no-empty-pattern -- Playwright reads what a fixture needs from that pattern. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base } from '../../e2e/support/fixtures'
import { Player } from './player'
import { makePackages } from './programs'

export const test = base.extend<{ scratch: string; player: Player }, { packages: string }>({
  scratch: ({}, use) => withScratchFolder(use),
  player: ({}, use) => withScratchFolder((home) => use(new Player(home))),

  /** What `npm run package` makes of out/, uncompressed. PARLOUR_PACKAGES names such a folder that is ready. */
  packages: [
    async ({}, use) => {
      if (process.env.PARLOUR_PACKAGES) return use(process.env.PARLOUR_PACKAGES)
      await withScratchFolder(async (folder) => {
        await makePackages(folder, [], { DPKG_DEB_COMPRESSOR_TYPE: 'none' })
        await use(folder)
      })
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

async function withScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-package-'))
  try {
    await use(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
