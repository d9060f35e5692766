import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    tags: [{ name: 'slow', description: 'Left to `npm run test:slow`' }],
    // vitest leaves one of two cores idle unless told otherwise.
    maxWorkers: '100%',
    // A tournament on the command line saves itself in the data folder.
    env: { XDG_CONFIG_HOME: resolve('test-results/config') },
    alias: {
      electron: resolve('tests/without-electron.ts'),
      atomically: resolve('build/without-atomically.js'),
    },
    server: { deps: { inline: ['electron-store', 'conf'] } },
    projects: [
      { extends: true, test: { name: 'main', include: ['tests/{unit,cli}/**/*.test.ts'] } },
      {
        extends: true,
        // Svelte's state is reactive only in its build for browsers.
        resolve: { conditions: ['browser'] },
        test: {
          name: 'page',
          include: ['tests/page/**/*.test.ts'],
          environment: 'happy-dom',
          setupFiles: 'tests/page/fake-main.ts',
        },
      },
    ],
  },
})
