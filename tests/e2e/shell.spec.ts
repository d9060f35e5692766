import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { ROOT } from './support/app'
import { expect, test } from './support/fixtures'
import { button, goTo, playCards, prompt } from './support/moves'

test('the page is sandboxed: no Node, network, navigation, windows or permissions', async ({ app }) => {
  const requests = []
  const server = createServer((request, response) => response.end(String(requests.push(request.url))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  const page = await app.launch()

  const found = await page.evaluate(async (url) => {
    const fails = (attempt) => attempt.then(() => false).catch(() => true)
    const script = Object.assign(document.createElement('script'), { textContent: 'window.injected = true' })
    document.head.append(script)
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(window.parlour),
      inlineScript: 'injected' in window,
      fetchFails: await fails(fetch(url, { mode: 'no-cors' })),
      outsideFails: await fails(import('app://parlour/%2e%2e/main/index.js')),
      window: window.open(url),
      notifications: await Notification.requestPermission(),
    }
  }, url)
  expect(found).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['call', 'on'],
    inlineScript: false,
    fetchFails: true,
    outsideFails: true,
    window: null,
    notifications: 'denied',
  })

  const main = await app.electron.evaluate(async ({ BrowserWindow, net }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const navigating = new Promise((resolve) => webContents.once('will-frame-navigate', resolve))
    await webContents.executeJavaScript(`location.href = '${url}'`)
    const { sandbox, contextIsolation, nodeIntegration } = webContents.getLastWebPreferences()
    return {
      stopped: (await navigating).defaultPrevented,
      fetchFails: await net.fetch(url).then(
        () => false,
        () => true,
      ),
      preferences: { sandbox, contextIsolation, nodeIntegration },
    }
  }, url)
  expect(main).toEqual({
    stopped: true,
    fetchFails: true,
    preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
  })
  server.close()
  expect(requests).toEqual([])
  // The console reports each of those refusals.
  app.errors.length = 0
})

test('a second launch on the same folder leaves the first alone', async ({ app }) => {
  const page = await app.launch()
  const second = spawn(process.execPath, [
    join(ROOT, 'bin/parlour.js'),
    '--user-data-dir',
    app.folder,
    '--no-sandbox',
  ])
  let output = ''
  second.stderr.on('data', (chunk) => (output += chunk))
  expect(await once(second, 'close')).toEqual([0, null])
  expect(output).toContain('already open')
  await button(page, 'Deal').click()
  await expect(prompt(page)).toHaveText('Choose your attack')
})

test('settings, players and the size of the window are remembered', async ({ app }) => {
  let page = await app.launch()
  await goTo(page, 'Settings')
  await button(page, 'Add a player').click()
  for (const [name, problem] of [
    [' ', 'visible character'],
    ['player', 'that name already'],
  ]) {
    await page.getByRole('textbox').fill(name)
    await button(page, 'Save').click()
    await expect(page.getByRole('alert')).toContainText(problem)
  }
  await page.getByRole('textbox').fill('نفرتيتي')
  await button(page, 'Save').click()
  await button(page, /Switch player/).click()
  await button(page.getByRole('dialog'), 'نفرتيتي').click()
  await page.getByRole('combobox', { name: 'Duel' }).selectOption('hard')
  await page.getByRole('radio', { name: 'Русский' }).check()
  await expect(page.getByRole('heading', { name: 'Настройки' })).toBeVisible()
  await app.resize(1000, 700)
  await app.quit()

  page = await app.launch()
  await expect(page.getByRole('heading', { name: 'نفرتيتي' })).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Анубис' })).toBeVisible()
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1000, 700])

  await app.electron.evaluate(({ Menu }) => {
    const [game] = Menu.getApplicationMenu().items
    game.submenu.items.find(({ label }) => label === 'Настройки').click()
  })
  await button(page, 'Удалить: Player').click()
  await button(page.getByRole('dialog'), 'Удалить').click()
  await expect.poll(() => app.read('profile').players.map(({ name }) => name)).toEqual(['نفرتيتي'])
})

test('the player is told of a restored backup, a failed write and a newer file', async ({ app }) => {
  let page = await app.launch()
  await button(page, 'Deal').click()
  await playCards(page, [4])
  await app.quit()

  writeFileSync(app.path('profile'), '\0'.repeat(100))
  page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('the last good backup was restored')
  await button(page, 'Got it').click()
  await expect(page.getByRole('alert')).toBeHidden()
  await expect(prompt(page)).toHaveText('Choose your defence')

  // Nothing can be renamed over a folder.
  rmSync(app.path('profile'))
  mkdirSync(app.path('profile'))
  await playCards(page, [5, 6])
  await expect(page.getByRole('alert')).toContainText('Not saved')
  rmSync(app.path('profile'), { recursive: true })
  await expect(page.getByRole('alert')).toBeHidden()
  expect(app.read('profile').players[0].tables.duel.transcript.moves).toEqual([4, 11, 10, 5, 6, 9, 8])
  await app.quit()

  const future = '{"version":99,"data":{}}'
  writeFileSync(app.path('profile'), future)
  page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('a newer Parlour')
  await playCards(page, [7])
  await app.quit()
  expect(readFileSync(app.path('profile'), 'utf8')).toBe(future)
})

test('a profile that another program replaces is kept, whether play goes on or not', async ({ app }) => {
  let page = await app.launch()
  await button(page, 'Deal').click()
  await playCards(page, [4])
  const earlier = readFileSync(app.path('profile'), 'utf8')
  const moves = (name) => app.read(name).players[0].tables.duel.transcript.moves

  const future = '{"version":99,"data":{}}'
  writeFileSync(app.path('profile'), future)
  await playCards(page, [5])
  await expect(page.getByRole('alert')).toContainText(app.path('profile.kept-1'))
  expect(readFileSync(app.path('profile.kept-1'), 'utf8')).toBe(future)
  await button(page, 'Got it').click()
  await expect(page.getByRole('alert')).toBeHidden()

  writeFileSync(app.path('profile'), earlier)
  await app.quit()
  page = await app.launch()
  await expect(page.getByRole('alert')).toContainText(app.path('profile.kept-2'))
  expect([moves('profile'), moves('profile.kept-2')]).toEqual([
    [4, 11, 10],
    [4, 11, 10, 5],
  ])
})

test('a profile that could not be read at the start comes on screen when it can', async ({ app }) => {
  await button(await app.launch(), 'Deal').click()
  await playCards(app.page, [4])
  await app.quit()
  const profile = readFileSync(app.path('profile'))
  for (const name of ['profile', 'profile.backup']) rmSync(app.path(name))
  mkdirSync(app.path('profile'))

  const page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('cannot be opened')
  rmSync(app.path('profile'), { recursive: true })
  writeFileSync(app.path('profile'), profile)
  await expect(prompt(page)).toHaveText('Choose your defence')
  await expect(page.getByRole('alert')).toBeHidden()
  await playCards(page, [5])
  expect(app.read('profile').players[0].tables.duel.transcript.moves).toEqual([4, 11, 10, 5])
})
