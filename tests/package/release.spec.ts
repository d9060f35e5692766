// Checks that are too slow for every commit: `npm run test:release`.
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { ROOT } from '../e2e/support/app'
import { test } from './support/fixtures'
import { expectTarballToWork, expectWindowToOpen, GIT_URL, lendRuntime, npmIn } from './support/npm-install'
import { fileEndingIn, makePackages, run } from './support/programs'

test.describe('with a mirror that has no tools', () => {
  let mirror, env, requests
  test.beforeEach(async ({ scratch }) => {
    requests = 0
    mirror = createServer((_request, response) => {
      requests++
      response.writeHead(404, { connection: 'close' }).end()
    })
    await once(mirror.listen(0, '127.0.0.1'), 'listening')
    env = {
      ELECTRON_BUILDER_CACHE: join(scratch, 'cache'),
      ELECTRON_BUILDER_BINARIES_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
      ELECTRON_BUILDER_BINARIES_ALLOW_HTTP: 'true',
    }
  })
  test.afterEach(() => mirror.close())

  test('the .deb is made, and lintian and desktop-file-validate have nothing to say', async ({ scratch }) => {
    await makePackages(scratch, [], env)
    expect(requests).toBe(0)
    expect(run(['lintian', '--fail-on', 'error,warning', fileEndingIn('.deb', scratch)])).toBe('')
    expect(run(['desktop-file-validate', join(ROOT, 'build/linux/parlour.desktop')])).toBe('')
  })

  test('an AppImage fails, and says what to do', async ({ scratch }) => {
    await expect(makePackages(scratch, ['--appimage'], env)).rejects.toThrow(
      /error: The tools .* out of reach/,
    )
  })

  test('with mock tools, an AppImage takes the static runtime, and starts through our command', async ({
    scratch,
    player,
  }) => {
    const [tools, image] = [join(scratch, 'tools'), join(scratch, 'image')]
    for (const folder of ['runtimes', 'lib/x64']) mkdirSync(join(tools, folder), { recursive: true })
    const mocks = {
      'runtimes/runtime-x64': 'static runtime',
      'desktop-file-validate': '#!/bin/sh\n',
      mksquashfs: `#!/bin/sh\ncp -a "$1" '${image}' && : > "$2"\n`,
    }
    for (const [name, text] of Object.entries(mocks)) writeFileSync(join(tools, name), text, { mode: 0o755 })
    await makePackages(scratch, ['--appimage'], { ...env, APPIMAGE_TOOLS_PATH: tools })

    expect(readFileSync(fileEndingIn('.AppImage', scratch), 'utf8')).toMatch(/^static runtime/)
    expect(readFileSync(join(image, 'parlour.desktop'), 'utf8')).toContain('Exec=AppRun %U\n')
    expect(readFileSync(join(image, 'AppRun'))).toEqual(readFileSync(join(ROOT, 'build/linux/parlour')))
    await expectWindowToOpen([join(image, 'AppRun')], player)
  })
})

for (const major of [10, 11, 12]) {
  test.describe(`on npm ${major}`, () => {
    test.skip(major === 12 && parseInt(process.versions.node) < 22, 'npm 12 needs Node 22')
    let npm
    test.beforeEach(({ scratch, player }) => {
      npmIn(player.home)(['install', '--global', `npm@${major}`])
      const PATH = (player.spawnOptions.env.PATH = `${player.home}/bin:${process.env.PATH}`)
      npm = npmIn(scratch, PATH)
      expect(parseInt(npm(['--version']))).toBe(major)
    })

    test('a clone starts, and its tarball installs', async ({ scratch, player }) => {
      const clone = join(scratch, 'clone')
      run(['git', 'clone', ROOT, clone])
      npm(['install'], clone)
      npm(['pack', '--pack-destination', scratch], clone)
      await expectTarballToWork(npm, scratch, player)
      lendRuntime(clone)
      const start = ['npm', 'start', '--prefix', clone, '--']
      expect(run([...start, '--version'], player.spawnOptions)).toMatch(/^\d+\.\d+\.\d+$/m)
    })

    test('a git URL packs, installs, and installs over itself', async ({ scratch, player }) => {
      if (major < 12) expect(() => npm(['install', '--global', GIT_URL])).toThrow(/Pack it first/)
      npm(['pack', '--allow-git=all', GIT_URL])
      npm(['install', '--global', fileEndingIn('.tgz', scratch)])
      await expectTarballToWork(npm, scratch, player)
    })
  })
}
