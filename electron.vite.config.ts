import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import icons from 'unplugin-icons/vite'
import type { Plugin } from 'vite'
import { exactOdds } from './src/main/slots/engine/odds'
import { DEFAULT_MACHINE } from './src/shared/slots/default-machine'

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

/** V8 caches only the functions that it has compiled. This first line has it compile them all as it loads a file. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
}

// Every library is a devDependency and is bundled, so the built app needs no node_modules.
export default defineConfig({
  main: {
    // For the arena's report, which takes its styles with it.
    plugins: [svelte({ configFile: false, emitCss: false })],
    // Worked out here, so that opening the reels does not wait for a thread to do it.
    define: { DEFAULT_MACHINE_ODDS: JSON.stringify(exactOdds(DEFAULT_MACHINE)) },
    resolve: {
      alias: [
        { find: /^ajv(-formats|\/.*)$/, replacement: resolve('build/without-ajv.js') },
        { find: /^semver$/, replacement: resolve('build/without-semver.js') },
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
    plugins: [
      svelte({ configFile: false }),
      icons({ compiler: 'svelte', scale: 1 }),
      refuseZod,
      compileEagerly,
    ],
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
