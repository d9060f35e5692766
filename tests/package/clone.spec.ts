import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { ROOT } from '../e2e/support/app'
import { test } from './support/fixtures'
import { run } from './support/programs'

test('a clone with core.autocrlf=true has the same bytes as any other', ({ scratch }) => {
  run(['git', 'clone', '--config', 'core.autocrlf=true', ROOT, scratch])
  expect(run(['git', 'ls-files', '--eol'], { cwd: scratch })).not.toMatch(/^i\/lf +w\/(?!lf)/m)
  expect(readFileSync(join(scratch, 'bin/parlour.js'), 'utf8')).toMatch(/^#!.*node\n/)
})
