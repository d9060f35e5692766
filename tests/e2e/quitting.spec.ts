import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { chromium } from '@playwright/test'
import { ROOT } from './support/app'
import { code, writeBot } from './support/arena'
import { closeWindow, debuggingAddress } from './support/electron-process'
import { expect, test } from './support/fixtures'
import { goTo } from './support/moves'
import { spin } from './support/reels'

const botPath = (app) => join(app.folder, 'bots/blackjack/my-bot.js')
const botText = (app) => readFileSync(botPath(app), 'utf8')
const savedSpins = (app) => app.read('profile').players[0].wallet.spins

/** Stops the editor's timer, so that only the closing of the page can save the text. */
async function typeUnsaved(page, source) {
  await goTo(page, 'Arena')
  await expect(code(page)).toContainText('STAND_ON')
  await page.evaluate(() => void Object.assign(window, { realSetTimeout: setTimeout, setTimeout: () => 0 }))
  await writeBot(page, source)
  await expect(code(page)).toHaveText(source)
}

/** Saves one spin and holds two more in memory. Gives the function that lets the profile be written again. */
async function holdSpinsInMemory(app) {
  const page = await app.launch({ settings: { lastGame: 'slots' } })
  await app.stopTimeouts()
  await spin(page)
  chmodSync(app.path('profile'), 0o444)
  for (let spins = 0; spins < 2; spins++) await spin(page)
  await expect(page.getByRole('alert')).toContainText('Not saved')
  expect(savedSpins(app)).toBe(1)
  return () => chmodSync(app.path('profile'), 0o644)
}

test('closing the window saves the text that was just typed', async ({ app }) => {
  await typeUnsaved(await app.launch(), '// last words')
  expect(botText(app)).toContain('STAND_ON')
  await app.exitAfter(() => closeWindow(app))
  expect(botText(app)).toBe('// last words')
})

/** Leaves text in the editor that has failed to reach its file. */
async function typeUnsavable(app) {
  const page = await app.launch()
  // Electron handles the page's `beforeunload` itself, and Playwright must not.
  page.on('dialog', () => {})
  await typeUnsaved(page, '// half')
  // No file can be written while another is in the place of its folder.
  rmSync(dirname(botPath(app)), { recursive: true })
  writeFileSync(dirname(botPath(app)), '')
  await page.evaluate(() => void (window.setTimeout = window.realSetTimeout))
  await page.keyboard.type(' done')
  await expect(page.getByRole('region', { name: 'Editor' })).toContainText('Not saved')
  return page
}

test('text that cannot be saved holds the window open once', async ({ app }) => {
  const page = await typeUnsavable(app)
  await goTo(page, 'Settings')
  await closeWindow(app)
  await expect(page.getByText('This bot is not saved')).toBeVisible()
  await expect(code(page)).toHaveText('// half done')
  await app.exitAfter(() => closeWindow(app))
})

test('a Windows logout saves what is in memory before its handler returns', async ({ app }) => {
  const makeWritable = await holdSpinsInMemory(app)
  makeWritable()
  await app.exitAfter(() =>
    app.electron.evaluate(({ BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0].emit('session-end')
      process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL')
    }),
  )
  expect(savedSpins(app)).toBe(3)
})

test.describe('signals', () => {
  test.skip(process.platform === 'win32', 'Windows has no signals to send')

  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    test(`${signal} saves the spins in memory and the text just typed`, async ({ app }) => {
      const makeWritable = await holdSpinsInMemory(app)
      await typeUnsaved(app.page, '// last words')
      makeWritable()
      expect(await app.exitAfter(() => app.electron.process().kill(signal))).toEqual([0, null])
      expect([savedSpins(app), botText(app)]).toEqual([3, '// last words'])
    })
  }

  test('closing the terminal, which ends the page too, saves the spins in memory', async ({ app }) => {
    const makeWritable = await holdSpinsInMemory(app)
    makeWritable()
    await app.exitAfter(() => process.kill(-app.electron.process().pid, 'SIGHUP'))
    expect(savedSpins(app)).toBe(3)
  })

  test('a signal does not wait for the answer to a question, which the page was told of', async ({ app }) => {
    await holdSpinsInMemory(app)
    await app.page.evaluate(() => void window.parlour.on('dialog', () => (window.toldOfDialog = true)))
    await closeWindow(app)
    await app.page.waitForFunction(() => window.toldOfDialog)
    await app.stopTimeouts()
    expect(await app.exitAfter(() => app.electron.process().kill('SIGTERM'))).toEqual([0, null])
  })

  test('a signal is not held up by text that cannot be saved', async ({ app }) => {
    await typeUnsavable(app)
    await app.stopTimeouts()
    expect(await app.exitAfter(() => app.electron.process().kill('SIGTERM'))).toEqual([0, null])
  })

  test('a signal is not held up by a page that hangs', async ({ app }) => {
    const page = await app.launch()
    await typeUnsaved(page, '// last words')
    const hanging = page.waitForEvent('console')
    page.evaluate("console.log('hanging'); for (;;);").catch(() => {})
    await hanging
    expect(await app.exitAfter(() => app.electron.process().kill('SIGTERM'))).toEqual([0, null])
  })

  for (const [name, send] of [
    ['Ctrl+C', (pid) => process.kill(-pid, 'SIGINT')],
    ['SIGHUP', (pid) => process.kill(pid, 'SIGHUP')],
  ]) {
    test(`${name} to the launcher reaches the app in order`, async ({ app }) => {
      app.write('settings', { language: 'en', welcomed: true })
      const args = ['--user-data-dir', app.folder, '--no-sandbox', '--remote-debugging-port', '0']
      const launcher = spawn(process.execPath, [join(ROOT, 'bin/parlour.js'), ...args], { detached: true })
      const [context] = (await chromium.connectOverCDP(await debuggingAddress(launcher))).contexts()
      await typeUnsaved(context.pages()[0] ?? (await context.waitForEvent('page')), '// last words')
      send(launcher.pid)
      expect(await once(launcher, 'exit')).toEqual([0, null])
      expect(botText(app)).toBe('// last words')
    })
  }
})
