import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium, expect } from '@playwright/test'
import { debuggingAddress } from '../../e2e/support/electron-process'

/**
 * Starts a command as `player`, hands `play` the page of the window that it opens, and closes it.
 * The inspect fuse is off, so only Chromium's own debugging port can drive a package.
 */
export async function withWindow([program, ...args], player, play) {
  const { data, spawnOptions } = player
  const child = spawn(program, [...args, '--remote-debugging-port=0'], {
    ...spawnOptions,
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
    await play(page)
    await page.close()
    expect(await exit).toEqual([0, null])
    expect(data.errors).toEqual([])
  } finally {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL')
  }
}
