/* eslint-disable no-empty-pattern -- Playwright reads what a fixture needs from that pattern. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../../e2e/support/app'
import { test as base } from '../../e2e/support/fixtures'

export const test = base.extend<{ scratch: string }, { packaged: string }>({
  scratch: ({}, use) => withScratchFolder(use),

  /** The Linux folder, made from out/ and then moved, outside the checkout, to an awkward path. */
  packaged: [
    ({}, use) =>
      withScratchFolder((scratch) => {
        execFileSync('npx', ['tsx', 'scripts/package.ts', '--folder', '--out', scratch], { cwd: ROOT })
        const moved = join(scratch, 'Мои игры #1')
        renameSync(join(scratch, 'linux-unpacked'), moved)
        return use(moved)
      }),
    { scope: 'worker', timeout: 120_000 },
  ],
})

async function withScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-package-'))
  await use(folder)
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
