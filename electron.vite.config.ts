import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import icons from 'unplugin-icons/vite'
import type { Plugin } from 'vite'

/** The licence texts of all that is bundled ship beside it. */
const license = { fileName: 'LICENSES.md' }
const checks = { bundlerTimings: false }

/** The page checks nothing, and a schema imported by mistake would slow its start. */
const refuseZod: Plugin = {
  name: 'refuse-zod',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id === 'zod') this.error(`The page may import only types from ${importer}`)
  },
}

// Every library is a devDependency and is bundled, so the built app needs no node_modules.
export default defineConfig({
  main: {
    // For the arena's report, which takes its styles with it.
    plugins: [svelte({ configFile: false, emitCss: false })],
    resolve: {
      alias: [
        { find: /^ajv(-formats|\/.*)$/, replacement: resolve('build/without-ajv.js') },
        { find: 'atomically', replacement: resolve('build/without-atomically.js') },
      ],
    },
    build: {
      license,
      rollupOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts', packaged: 'src/main/packaged.ts' },
        // One flat folder, so that every chunk is the same distance from resources/.
        // V8 folds top-level constants into hot loops only while they stay `const`.
        output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
        checks,
      },
    },
  },
  preload: {
    // A sandboxed preload must be CommonJS.
    build: { rollupOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [svelte({ configFile: false }), icons({ compiler: 'svelte', scale: 1 }), refuseZod],
    build: {
      license,
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      // All that the first screen needs comes in one request.
      rollupOptions: {
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
        checks,
      },
    },
  },
})
