import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect } from '@playwright/test'
import { ROOT } from '../e2e/support/app'
import { test } from './support/fixtures'
import { tour } from './support/tour'

test('the folder holds only what the app needs, and the licences of what is bundled', ({ packaged }) => {
  const asar = join(packaged, 'resources/app.asar')
  const tops = new Set(listPackage(asar, { isPack: false }).map((path) => path.split('/')[1]))
  expect([...tops].sort()).toEqual(['out', 'package.json', 'resources'])
  expect(statSync(asar).size).toBeLessThan(15e6)
  expect(readdirSync(join(packaged, 'resources'))).toEqual(['app.asar', 'licenses'])
  expect(readdirSync(join(packaged, 'locales'))).toEqual(['en-US.pak', 'ru.pak'])

  const licence = (name) => readFileSync(join(packaged, 'resources/licenses', name), 'utf8')
  expect(licence('main.md')).toMatch(/## electron-store[^]*## quickjs-wasi[^]*## sucrase/)
  expect(licence('renderer.md')).toMatch(/## @fontsource\/philosopher[^]*SIL OPEN FONT LICENSE[^]*## svelte/)
  expect(licence('NOTICE.md')).toMatch(/Fabrice Bellard[^]*CC BY 3\.0/)
})

test('its fuses keep it from running any code but its own', async ({ packaged }) => {
  const [off, on] = [...Buffer.from('01')]
  expect(await getCurrentFuseWire(join(packaged, 'parlour'))).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  })
})

test('every game, a script bot, Expert and a simulation work from it', ({ packaged }) => tour(packaged))

test('with the tools for installers out of reach, packaging says so and leaves the folder', async ({
  scratch,
}) => {
  const mirror = createServer((_request, response) => response.writeHead(404, { connection: 'close' }).end())
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  const env = {
    ...process.env,
    ELECTRON_BUILDER_CACHE: join(scratch, 'cache'),
    ELECTRON_BUILDER_BINARIES_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    ELECTRON_BUILDER_BINARIES_ALLOW_HTTP: 'true',
  }
  const command = ['tsx', 'scripts/package.ts', '--out', scratch]
  const { stdout, stderr } = await promisify(execFile)('npx', command, { cwd: ROOT, env })
  mirror.close()

  const version = readFileSync(join(ROOT, 'node_modules/electron/dist/version'), 'utf8').trim()
  expect(stderr).toContain('Installers are MISSING')
  expect(stdout).toContain(`Built with Electron ${version}`)
  expect(existsSync(join(scratch, 'linux-unpacked/resources/app.asar'))).toBe(true)
})
