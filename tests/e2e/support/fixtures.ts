import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test as base } from '@playwright/test'
import { App } from './app'
import { startDisplay } from './display'

/** `app` is not launched yet. A test fails if the app raises an error that nothing caught. */
export const test = base.extend<{ app: App; folder?: string }, { display: void; codeCache: string }>({
  display: [
    async ({}, use) => {
      const stop = await startDisplay()
      await use()
      stop()
    },
    { scope: 'worker', auto: true },
  ],
  /** One worker's tests share Chromium's and Node's compiled code, which saves a fifth of each launch. */
  codeCache: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'parlour-code-'))
      await use(folder)
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    },
    { scope: 'worker' },
  ],
  /** Where the app keeps its data, if not in a new temporary folder. */
  folder: async ({}, use) => use(undefined),
  app: async ({ folder, codeCache }, use) => {
    const app = new App(folder)
    if (!folder) symlinkSync(codeCache, join(app.folder, 'Code Cache'), 'junction')
    await use(app)
    await app.dispose()
    expect(app.errors).toEqual([])
  },
})

export { expect }
