// The commands of docs/installing.md. They reach the npm registry, and git gives the last commit, not the working tree.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { ROOT } from '../../e2e/support/app'
import { button, prompt } from '../../e2e/support/moves'
import { fileEndingIn, run } from './programs'
import { withWindow } from './window'

export const GIT_URL = `git+${pathToFileURL(ROOT)}`

/** Gives a function that runs npm in `folder`, which also takes its global installs. */
export function npmIn(folder, PATH = process.env.PATH) {
  const env = { ...process.env, PATH, npm_config_prefix: folder, npm_config_prefer_offline: 'true' }
  return (args, cwd = folder) => run(['npm', ...args], { cwd, env })
}

/** The checkout's runtime saves a second download. tests/cli/runtime.test.ts covers getting one. */
export function lendRuntime(project) {
  for (const part of ['node_modules/electron/dist', 'node_modules/electron/path.txt']) {
    symlinkSync(join(ROOT, part), join(project, part))
  }
}

export function expectWindowToOpen(command, player) {
  return withWindow(command, player, async (page) => {
    await button(page, 'Deal').click()
    await expect(prompt(page)).toHaveText('Choose your attack')
  })
}

/** Installs the tarball that is in `folder`, and uses it. */
export async function expectTarballToWork(npm, folder, player) {
  npm(['install', '--global', fileEndingIn('.tgz', folder)])
  const parlour = join(folder, 'bin/parlour')
  player.expectCommandsToWork(parlour)
  lendRuntime(join(folder, 'lib/node_modules/parlour'))
  await expectWindowToOpen([parlour], player)
}
