import { defineConfig } from '@playwright/test'

export default defineConfig({
  projects: [
    { name: 'app', testDir: 'tests/e2e', testMatch: '*.spec.ts' },
    {
      name: 'package',
      testDir: 'tests/package',
      testMatch: /(folder|deb|clone)\.spec\.ts/,
      fullyParallel: false,
    },
    { name: 'offline', testDir: 'tests/package', testMatch: 'offline.spec.ts', fullyParallel: false },
    { name: 'release', testDir: 'tests/package', testMatch: 'release.spec.ts', workers: 1, timeout: 900_000 },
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
