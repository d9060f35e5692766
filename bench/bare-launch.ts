// Launches Electron with no driver attached until it has started, and reads its processes from /proc.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { runtimePath } from '../src/main/cli/launch/runtime'
import { isRoot } from '../src/main/cli/launch/system'
import { sumBy } from '../src/shared/platform/collections'
import { debuggingAddress } from '../tests/e2e/support/electron-process'

export const EMPTY_WINDOW = join(import.meta.dirname, 'empty-window')
const ATTACH_AFTER_MS = 1500

export interface Launched {
  page: Page
  pid: number
  /** From spawning the process to the first paint of text inside the page's <main>. */
  startUpMs: number
}

export async function launched<T>(
  app: string,
  folder: string,
  use: (app: Launched) => Promise<T>,
): Promise<T> {
  const args = [
    app,
    `--user-data-dir=${folder}`,
    '--remote-debugging-port=0',
    ...(isRoot() ? ['--no-sandbox'] : []),
  ]
  const spawnedAt = Date.now()
  const child = spawn(runtimePath(), args, { stdio: ['ignore', 'ignore', 'pipe'] })
  const address = debuggingAddress(child)
  try {
    await sleep(ATTACH_AFTER_MS)
    const browser = await chromium.connectOverCDP(await address)
    const page = browser.contexts()[0].pages()[0] ?? (await browser.contexts()[0].waitForEvent('page'))
    const paintedAt = await page.evaluate<number>(`new Promise((resolve) => {
      new PerformanceObserver((list) => {
        const paint = list.getEntries().find(({ element }) => element?.closest('main'))
        if (paint) resolve(performance.timeOrigin + paint.startTime)
      }).observe({ type: 'largest-contentful-paint', buffered: true })
    })`)
    const result = await use({ page, pid: child.pid as number, startUpMs: paintedAt - spawnedAt })
    // Closed as a player would close it, so that it leaves its caches behind and no stale lock.
    await Promise.all([once(child, 'exit'), page.evaluate('void setTimeout(close)')])
    return result
  } finally {
    child.kill()
  }
}

function processTree(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  )
  return [pid, ...children.map(Number).flatMap(processTree)]
}

function sumOverProcesses(pid: number, file: string, read: (text: string) => number): number {
  const living = processTree(pid).filter(
    (member) => !readFileSync(`/proc/${member}/stat`, 'utf8').includes(') Z '),
  )
  return sumBy(living, (member) => read(readFileSync(`/proc/${member}/${file}`, 'utf8')))
}

/** The proportional set size of a process and its descendants, which counts a shared page once. */
export function megabytes(pid: number): number {
  return sumOverProcesses(pid, 'smaps_rollup', (text) => Number(/^Pss:\s+(\d+)/m.exec(text)?.[1])) / 1024
}

/** The percentage of one core that a process and its descendants use over some seconds. */
export async function corePercent(pid: number, seconds: number): Promise<number> {
  const ticksASecond = Number(execFileSync('getconf', ['CLK_TCK']))
  const ticks = (): number =>
    sumOverProcesses(pid, 'stat', (text) => {
      const [user, system] = text.split(') ')[1].split(' ').slice(11, 13)
      return Number(user) + Number(system)
    })
  const before = ticks()
  await sleep(seconds * 1000)
  return (100 * (ticks() - before)) / ticksASecond / seconds
}
