// These reach the npm registry, and the git install takes the last commit and not the working tree.
import { execFileSync } from 'node:child_process'
import { cpSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { ROOT } from '../e2e/support/app'
import { button, prompt } from '../e2e/support/moves'
import { test } from './support/fixtures'
import { withWindow } from './support/window'

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' })
}

const SOURCES = {
  'a tarball': (scratch) => {
    const [{ filename }] = JSON.parse(
      run(ROOT, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', scratch),
    )
    return join(scratch, filename)
  },
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, parlour runs its commands and opens the app`, async ({ scratch }) => {
    test.slow()
    run(scratch, 'npm', 'install', '--global', '--prefix', scratch, '--prefer-offline', source(scratch))
    const parlour = join(scratch, 'bin/parlour')
    const installed = join(scratch, 'lib/node_modules/parlour')

    const simulate = 'slots simulate --spins 100000 --seed 7 --workers 2'
    const match = 'match duel mine.ts expert --games 4 --seed 7'
    const value = 'duel value --attacker 0,3,7 --defender 1,2,9'
    cpSync(join(ROOT, 'resources/bots/duel/learner.ts'), join(scratch, 'mine.ts'))
    const answer = (line) => JSON.parse(run(scratch, parlour, ...line.split(' '), '--json'))
    expect(answer(simulate)).toMatchObject({ totalBet: 500_000, rtp: expect.closeTo(0.96, 0.5) })
    expect(answer(match)).toMatchObject({ games: 4, faults: [0, 0], forfeit: false })
    expect(answer(value)).toMatchObject({ value: expect.closeTo(-0.5) })

    // The checkout's runtime is linked in, to save a second download. tests/cli/launch.test.ts covers getting one.
    for (const part of ['electron/dist', 'electron/path.txt']) {
      symlinkSync(join(ROOT, 'node_modules', part), join(installed, 'node_modules', part))
    }
    await withWindow([parlour], async (page) => {
      await button(page, 'Deal').click()
      await expect(prompt(page)).toHaveText('Choose your attack')
    })
  })
}
