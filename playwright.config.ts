import { defineConfig } from '@playwright/test'

export default defineConfig({
  projects: [
    { name: 'app', testDir: 'tests/e2e', testMatch: '*.spec.ts' },
    // One at a time: packing a tarball builds the app again, under the feet of whatever else reads out/.
    { name: 'package', testDir: 'tests/package', testMatch: /(folder|install)\.spec\.ts/, workers: 1 },
    { name: 'offline', testDir: 'tests/package', testMatch: 'offline.spec.ts' },
  ],
  globalSetup: './tests/e2e/support/display.ts',
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only at a second try has found a fault, in the app or in itself.
  retries: 0,
  fullyParallel: true,
  // One more than the cores of a small machine, since a test spends part of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
})
