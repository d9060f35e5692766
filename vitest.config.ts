import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // vitest leaves one of two cores idle unless told otherwise.
    maxWorkers: '100%',
    alias: { electron: resolve('tests/without-electron.ts') },
    server: { deps: { inline: ['electron-store'] } },
  },
})
