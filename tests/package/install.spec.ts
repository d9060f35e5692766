import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { ROOT } from '../e2e/support/app'
import { test } from './support/fixtures'
import { expectTarballToWork, GIT_URL, npmIn } from './support/npm-install'
import { run } from './support/programs'

test('packed from a git URL and installed, parlour runs its commands and opens the app', async ({
  scratch,
  player,
}) => {
  test.slow()
  const npm = npmIn(scratch)
  npm(['pack', '--allow-git=all', GIT_URL])
  await expectTarballToWork(npm, scratch, player)
})

test('a clone with core.autocrlf=true has the same bytes as any other', ({ scratch }) => {
  run(['git', 'clone', '--config', 'core.autocrlf=true', ROOT, scratch])
  expect(run(['git', 'ls-files', '--eol'], { cwd: scratch })).not.toMatch(/^i\/lf +w\/(?!lf)/m)
  expect(readFileSync(join(scratch, 'bin/parlour.js'), 'utf8')).toMatch(/^#!.*node\n/)
})
