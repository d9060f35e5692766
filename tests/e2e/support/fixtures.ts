import { test as base, expect } from '@playwright/test'
import { App } from './app'
import { startDisplay } from './display'

/** `app` is not launched yet. A test fails if the app raises an error that nothing caught. */
export const test = base.extend<{ app: App }, { display: void }>({
  display: [
    async ({}, use) => {
      const stop = await startDisplay()
      await use()
      stop()
    },
    { scope: 'worker', auto: true },
  ],
  app: async ({}, use) => {
    const app = new App()
    await use(app)
    await app.dispose()
    expect(app.errors).toEqual([])
  },
})

export { expect }
