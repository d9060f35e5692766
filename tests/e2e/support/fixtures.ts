import { expect, test as base } from '@playwright/test'
import { App } from './app'
import { startDisplay } from './display'

/** `app` is not launched yet. A test fails if the app raises an error that nothing caught. */
export const test = base.extend<{ app: App; folder?: string }, { display: void }>({
  display: [
    async ({}, use) => {
      const stop = await startDisplay()
      await use()
      stop()
    },
    { scope: 'worker', auto: true },
  ],
  /** Where the app keeps its data, if not in a new temporary folder. */
  folder: async ({}, use) => use(undefined),
  app: async ({ folder }, use) => {
    const app = new App(folder)
    await use(app)
    await app.dispose()
    expect(app.errors).toEqual([])
  },
})

export { expect }
