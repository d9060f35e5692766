import { spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { isRoot } from '../../src/main/cli/launch/system'
import { ROOT } from '../e2e/support/app'
import { goTo } from '../e2e/support/moves'
import { spin } from '../e2e/support/reels'
import { test } from './support/fixtures'
import { fileEndingIn, run } from './support/programs'
import { tour } from './support/tour'
import { withWindow } from './support/window'

const MENU_ENTRY = '/usr/share/applications/parlour.desktop'
const text = (path) => readFileSync(path, 'utf8')
const isInstalled = () => spawnSync('dpkg-query', ['--status', 'parlour']).status === 0

function aptGet(...args) {
  const quickly = ['--no-install-recommends', '-o', 'Dpkg::Options::=--force-unsafe-io']
  return run(['apt-get', '--yes', '-o', 'DPkg::Lock::Timeout=60', ...quickly, ...args])
}

/** What the kernel says of the process that draws the page. */
async function rendererOf(page) {
  const session = await page.context().browser().newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const proc = `/proc/${processInfo.find(({ type }) => type === 'renderer').id}`
  const field = (name, of = proc) => parseInt(new RegExp(`^${name}:(.*)`, 'm').exec(text(`${of}/status`))[1])
  const hasOwn = (kind) => readlinkSync(`${proc}/ns/${kind}`) !== readlinkSync(`/proc/self/ns/${kind}`)
  return {
    uid: field('Uid'),
    ownNamespaces: ['user', 'pid', 'net'].filter(hasOwn),
    filtersCalls: field('Seccomp_filters') > field('Seccomp_filters', '/proc/self'),
    seesFiles: existsSync(`${proc}/root/etc/passwd`),
  }
}

/** The libraries that the app links against, and that installing it would not bring to a bare system. */
function undeclaredLibraries(executable) {
  const needed = run(['apt-cache', 'depends', '--recurse', '--important', '--installed', 'parlour']).split(
    '\n',
  )
  const libraries = run(['ldd', executable])
    .match(/(?<==> )\S+/g)
    .map((path) => realpathSync(path).replace(/^\/usr/, '*'))
  const owners = run(['dpkg-query', '--search', ...libraries]).match(/^[^:\n]+/gm)
  expect(owners).toContain('libnss3')
  return owners.filter((owner) => !needed.includes(owner))
}

test.describe('installed with apt', () => {
  test.skip(!isRoot(), 'Only root can install a package')
  test.skip(isInstalled(), 'Parlour is installed on this machine, and the test would remove it')
  test.afterEach(() => isInstalled() && aptGet('purge', 'parlour'))

  test('an ordinary user plays in the sandbox, and keeps their data through an upgrade and a removal', async ({
    packages,
    player,
  }) => {
    test.slow()
    const { data } = player
    const deb = fileEndingIn('.deb', packages)
    player.dropPrivileges()
    const sandboxed = { uid: player.spawnOptions.uid, filtersCalls: true, seesFiles: false }

    aptGet('install', deb)
    const files = run(['dpkg-query', '--listfiles', 'parlour'])
      .split('\n')
      .filter((path) => path.includes('parlour'))
    const [, executable, icon] = /^Exec=(.*)\nIcon=(.*)/m.exec(text(MENU_ENTRY))
    expect(files.filter((path) => path.includes(`/apps/${icon}.`))).toHaveLength(4)
    expect(undeclaredLibraries(executable)).toEqual([])
    player.expectCommandsToWork('parlour')
    await withWindow(['parlour'], player, async (page) => {
      expect(await rendererOf(page)).toMatchObject({
        ...sandboxed,
        ownNamespaces: expect.arrayContaining(['pid', 'net']),
      })
      await tour(page, data)
    })

    expect(aptGet('install', '--reinstall', deb)).toMatch(/Unpacking parlour .* over/)
    // From the menu, as on a system where users may not make namespaces and the setuid helper must.
    await withWindow([executable, '--disable-namespace-sandbox'], player, async (page) => {
      expect(await rendererOf(page)).toEqual({ ...sandboxed, ownNamespaces: ['pid', 'net'] })
      await goTo(page, 'Slots')
      await spin(page)
      await expect.poll(() => data.read('profile').players[0].wallet.spins).toBe(2)
    })

    // The control: the same check sees a sandbox that is off.
    await withWindow(['parlour', '--no-sandbox'], player, async (page) => {
      expect(await rendererOf(page)).toMatchObject({
        ownNamespaces: [],
        filtersCalls: false,
        seesFiles: true,
      })
    })

    const profile = data.read('profile')
    aptGet('purge', 'parlour')
    expect(files.filter(existsSync)).toEqual([])
    expect([data.read('profile'), data.games().length]).toEqual([profile, 3])
  })
})

test('the AppArmor profile is loaded only by AppArmor 4, and goes with the package', ({ scratch }) => {
  const profiles = join(scratch, 'etc/apparmor.d')
  mkdirSync(join(profiles, 'abi'), { recursive: true })
  cpSync(join(ROOT, 'build/linux/apparmor-profile'), join(scratch, 'usr/share/parlour/apparmor-profile'))
  writeFileSync(join(scratch, 'aa-enabled'), '#!/bin/sh\n', { mode: 0o755 })
  writeFileSync(join(scratch, 'apparmor_parser'), '#!/bin/sh\necho "$@"\n', { mode: 0o755 })
  const env = { DPKG_ROOT: scratch, PATH: `${scratch}:/usr/bin:/bin` }
  const script = (name, action) => run([join(ROOT, 'build/linux', name), action], { env })

  expect([script('postinst', 'configure'), script('postrm', 'remove'), readdirSync(profiles)]).toEqual([
    '',
    '',
    ['abi'],
  ])
  writeFileSync(join(profiles, 'abi/4.0'), '')
  expect(script('postinst', 'configure')).toMatch(/^--replace .*apparmor.d\/parlour\n/)
  expect(script('postrm', 'upgrade')).toBe('')
  const [, executable] = /^Exec=(.*)/m.exec(text(join(ROOT, 'build/linux/parlour.desktop')))
  expect(text(join(profiles, 'parlour'))).toContain(`${executable} flags=(unconfined) {\n  userns,`)
  expect(script('postrm', 'remove')).toMatch(/^--remove /)
  expect(readdirSync(profiles)).toEqual(['abi'])
})
