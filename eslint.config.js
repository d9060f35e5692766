import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** The main process's features. Each may import those before it. Every other folder there is a card game. */
const FEATURES = [
  'platform',
  'settings',
  'players',
  'arena',
  'table',
  'archive',
  'puzzles',
  'slots',
  'lab',
  'stats',
  'transfer',
  'app',
]
const GAMES = foldersIn('src/main').filter((name) => !FEATURES.includes(name) && name !== 'cli')
const SCREENS = foldersIn('src/renderer').filter((name) => !['ui', 'locales', 'styles'].includes(name))

function foldersIn(path) {
  const entries = readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
}

const message = 'Imports run one way: see docs/architecture.md.'
const forbid = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })
const paths = (names, unless = '$^') => ({
  regex: `^(\\.\\./)+(?!${unless})(${names.join('|')})(/|$)`,
  message,
})
const otherProcesses = paths(['main', 'preload', 'renderer'])
const wiring = paths(['services', 'start', 'router'])
const electron = { regex: '^electron(-store)?$', message: 'Only the platform and handlers know Electron.' }

/** A feature may also use what a card game must provide, the registry of games, and what commands share. */
function feature(name, above) {
  const patterns = [paths(above, 'table/engine/'), wiring, otherProcesses]
  return [
    forbid([`src/main/${name}/**`], [...patterns, electron]),
    forbid([`src/main/${name}/handlers.ts`], patterns),
    forbid(
      [`src/main/${name}/engine/**`],
      [
        paths([...FEATURES, ...GAMES, 'cli'], 'table/engine/|platform/random$'),
        { regex: '^node:(?!crypto$|zlib$)|/resources$', message: 'An engine knows no file or thread.' },
        ...patterns,
        electron,
      ],
    ),
  ]
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'tests/fixtures', 'electron.vite.config.ts.*.mjs'] },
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

  FEATURES.slice(1).map((name) => feature(name, [...FEATURES.slice(FEATURES.indexOf(name) + 1), ...GAMES])),
  GAMES.map((name) =>
    feature(name, [
      ...FEATURES.slice(FEATURES.indexOf('table') + 1),
      ...GAMES.filter((game) => game !== name),
    ]),
  ),
  forbid(
    ['src/main/platform/**'],
    [
      paths([...FEATURES.slice(1), ...GAMES, 'games', 'puzzle-games', 'cli', 'services', 'start']),
      otherProcesses,
    ],
  ),
  forbid(['src/main/cli/**'], [wiring, otherProcesses, electron]),
  {
    files: ['src/main/*/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbid(['src/shared/**'], [otherProcesses, electron]),
  forbid(['src/shared/table/**'], [paths(GAMES), otherProcesses, electron]),
  forbid(['src/renderer/**'], [otherProcesses, electron]),
  forbid(['src/renderer/table/**'], [paths(GAMES), otherProcesses, electron]),
  forbid(['src/renderer/{ui,locales}/**'], [paths([...SCREENS, 'games']), otherProcesses, electron]),
)
