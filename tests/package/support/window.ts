import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium, expect } from '@playwright/test'
import { App } from '../../e2e/support/app'
import { debuggingAddress } from '../../e2e/support/electron-process'

/**
 * Starts `command`, hands `play` the page of the window that it opens and the data folder, and closes it.
 * The inspect fuse is off, so only Chromium's own debugging port can drive a package.
 */
export async function withWindow([program, ...args], play) {
  const data = new App()
  data.write('settings', { language: 'en', speed: 'instant', muted: true, welcomed: true })
  const child = spawn(program, [...args, `--user-data-dir=${data.folder}`, '--remote-debugging-port=0'], {
    cwd: data.folder,
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  })
  const exit = once(child, 'exit')
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddress(child))
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    page.on('pageerror', (error) => data.errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && data.errors.push(message.text()))
    await page.getByRole('navigation').waitFor()
    await play(page, data)
    await page.close()
    expect(await exit).toEqual([0, null])
    expect(data.errors).toEqual([])
  } finally {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL')
    await data.dispose()
  }
}
