import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect } from '@playwright/test'
import { test } from './support/fixtures'

test('the folder holds only what the app needs, and the licences of what is bundled', ({ packages }) => {
  const packaged = join(packages, 'linux-unpacked')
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

test('its fuses keep it from running any code but its own', async ({ packages }) => {
  const [off, on] = [...Buffer.from('01')]
  expect(await getCurrentFuseWire(join(packages, 'linux-unpacked/parlour'))).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  })
})
