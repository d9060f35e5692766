import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** The parts of the main process, each with the parts that it may import. All may import `shared`. */
const LAYERS = {
  shell: ['play', 'storage', 'jobs', 'arena', 'games'],
  cli: ['storage', 'jobs', 'arena', 'games'],
  play: ['storage', 'jobs', 'arena', 'games'],
  storage: [],
  jobs: ['arena', 'games'],
  arena: ['games'],
  games: [],
}
const KNOW_ELECTRON = ['shell', 'storage']

const forbid = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })
const folders = (names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Imports run one way: see docs/architecture.md.',
})
const electron = { regex: '^electron(-store)?$', message: 'Only shell and storage know Electron.' }
const schemas = {
  regex: 'shared/(stored|contract)|-schema$',
  allowTypeImports: true,
  message: 'The page takes only types from here, or it would have to load zod.',
}
const machine = { regex: '^node:(?!crypto$|zlib$)|/resources$', message: 'Games know no file or thread.' }

const layers = Object.entries(LAYERS).map(([layer, below]) =>
  forbid(
    [`src/main/${layer}/**`],
    [
      folders(['renderer', ...Object.keys(LAYERS).filter((name) => name !== layer && !below.includes(name))]),
      ...(KNOW_ELECTRON.includes(layer) ? [] : [electron]),
      ...(layer === 'games' ? [machine] : []),
    ],
  ),
)

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  // Playwright reads a fixture's needs from its first argument, which must be a pattern even when empty.
  {
    files: ['tests/e2e/**'],
    rules: { 'no-empty-pattern': 'off', '@typescript-eslint/no-invalid-void-type': 'off' },
  },
  ...layers,
  forbid(['src/renderer/**'], [folders(['main', 'preload']), electron, schemas]),
  forbid(['src/shared/**'], [folders(['main', 'preload', 'renderer']), electron]),
  {
    files: ['src/main/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
