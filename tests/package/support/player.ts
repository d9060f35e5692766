import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { App, ROOT } from '../../e2e/support/app'
import { run } from './programs'

const NOBODY = 65534

/** Someone with a home folder of their own, where Parlour keeps its data in the usual place. */
export class Player {
  readonly data: App
  readonly spawnOptions

  constructor(readonly home) {
    this.data = new App(join(home, '.config/Parlour'))
    mkdirSync(this.data.folder, { recursive: true })
    this.data.write('settings', { language: 'en', speed: 'instant', muted: true, welcomed: true })
    cpSync(join(ROOT, 'resources/bots/duel/learner.ts'), join(home, 'mine.ts'))
    this.spawnOptions = { cwd: home, env: { ...process.env, HOME: home, XDG_CONFIG_HOME: undefined } }
  }

  /** For root: from now on this player is the system's `nobody`, with none of root's environment. */
  dropPrivileges() {
    run(['chown', '-R', `${NOBODY}:${NOBODY}`, this.home])
    const env = { HOME: this.home, PATH: '/usr/bin:/bin', DISPLAY: process.env.DISPLAY }
    Object.assign(this.spawnOptions, { uid: NOBODY, gid: NOBODY, env })
  }

  /** Runs the commands that load a worker, WebAssembly or a table, with no display. */
  expectCommandsToWork(parlour) {
    const options = { ...this.spawnOptions, env: { ...this.spawnOptions.env, DISPLAY: undefined } }
    const answer = (line, input?) =>
      JSON.parse(run([parlour, ...line.split(' '), '--json'], { ...options, input }))
    expect(answer('slots simulate --seed 7 --workers 2', '100000\n')).toMatchObject({
      totalBet: 500_000,
      rtp: expect.closeTo(0.96, 0.5),
    })
    expect(answer('match duel mine.ts expert --games 4 --seed 7')).toMatchObject({
      games: 4,
      faults: [0, 0],
      forfeit: false,
    })
    expect(answer('duel value --attacker 0,3,7 --defender 1,2,9')).toMatchObject({
      value: expect.closeTo(-0.5),
    })
    expect(() => answer('slot')).toThrow(
      expect.objectContaining({ status: 1, stderr: "error: unknown command 'slot'. See: parlour --help\n" }),
    )
  }
}
