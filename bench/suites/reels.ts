// The reels in the real window, drawn in software.
import { App } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { goTo } from '../../tests/e2e/support/moves'
import { atRest, autoplay } from '../../tests/e2e/support/reels'
import { findSpin, profileAfter } from '../../tests/unit/slots/spins'
import { corePercent } from '../bare-launch'
import { percentile, type Figure, type Suite } from '../figure'

const REST_SECONDS = 10
/** Until the music and the sounds have ended and the backup has been written. */
const SETTLE_MS = 6000
const AUTOPLAY_MS = 15_000
const REQUESTS = 1000

/** The length of every frame while the reels are busy, from the next time that they are and for `limit` ms at most. */
function frames({ page }: App, limit = Infinity): Promise<number[]> {
  return page.evaluate(async (limit) => {
    const lengths: number[] = []
    while (!document.querySelector('[aria-busy=true]')) await new Promise(requestAnimationFrame)
    const start = await new Promise<number>(requestAnimationFrame)
    for (
      let last = start;
      last - start < limit && document.querySelector('[aria-busy=true], [data-waiting=true]');
    ) {
      document.querySelector<HTMLElement>('[data-waiting=true]')?.click()
      const now = await new Promise<number>(requestAnimationFrame)
      lengths.push(now - last)
      last = now
    }
    return lengths
  }, limit)
}

/** Of all the app's processes together. */
function cpuSeconds({ electron }: App): Promise<number> {
  return electron.evaluate(({ app }) =>
    app.getAppMetrics().reduce((total, { cpu }) => total + (cpu.cumulativeCPUUsage ?? 0), 0),
  )
}

async function* smoothness(app: App): AsyncIterable<Figure> {
  const richest = findSpin(
    ({ chest, lines, holdAndWin }) =>
      chest && lines[0] && holdAndWin.prizes.includes('GRAND') && holdAndWin.steps.at(-1).ras[1],
  )
  app.write('profile', profileAfter(richest))
  const page = await app.launch({ settings: { speed: 'normal', muted: false } })
  await goTo(page, 'Slots')
  const feature = await frames(app)
  yield {
    name: 'p95 frame: lines, the chest, Hold & Win, GRAND and the greatest win',
    value: percentile(feature, 0.95),
    unit: 'ms',
    atMost: 25,
  }

  await autoplay(page, { spins: '100' })
  const before = await cpuSeconds(app)
  const spins = await frames(app, AUTOPLAY_MS)
  const spent = (await cpuSeconds(app)) - before
  yield { name: 'p95 frame: autoplay', value: percentile(spins, 0.95), unit: 'ms', atMost: 25 }
  yield { name: 'CPU time of a frame, in all processes', value: (1000 * spent) / spins.length, unit: 'ms' }

  await page.keyboard.press('Escape')
  await atRest(page, 60_000)
  await page.waitForTimeout(SETTLE_MS)
  const share = await corePercent(app.electron.process().pid as number, REST_SECONDS)
  yield { name: 'CPU at rest', value: share, unit: '% of a core', atMost: 1 }
}

async function* requests({ page }: App): AsyncIterable<Figure> {
  const times = await page.evaluate(async (count) => {
    const times: number[] = []
    let { wallet } = (await window.parlour.call('slots:open')).value
    while (times.length < count) {
      const start = performance.now()
      const reply = await window.parlour.call('slots:spin', {
        walletKind: 'own',
        stamp: wallet.stamp,
        bet: 30,
      })
      times.push(performance.now() - start)
      wallet = reply.value.wallet
    }
    return times
  }, REQUESTS)
  yield { name: 'request to view with the save, median', value: percentile(times, 0.5), unit: 'ms' }
  yield { name: 'request to view with the save, p99', value: percentile(times, 0.99), unit: 'ms', atMost: 16 }
}

async function* memory(app: App): AsyncIterable<Figure> {
  const { page } = app
  await app.call('settings:change', { speed: 'instant' })
  await page.reload()
  const inspector = await page.context().newCDPSession(page)
  async function afterThousands(count: number): Promise<{ bytes: number; nodes: number }> {
    for (let run = 0; run < count; run++) {
      await autoplay(page, { spins: '1,000' })
      await page.getByTestId('prompt').getByText('Autoplay is over').waitFor({ timeout: 300_000 })
    }
    await inspector.send('HeapProfiler.collectGarbage')
    const { usedSize, embedderHeapUsedSize } = await inspector.send('Runtime.getHeapUsage')
    const { nodes } = await inspector.send('Memory.getDOMCounters')
    return { bytes: usedSize + embedderHeapUsedSize, nodes }
  }
  const warm = await afterThousands(1)
  const after = await afterThousands(5)
  const over = 'over 5,000 autoplayed spins'
  yield {
    name: `growth of the page's heap ${over}`,
    value: (after.bytes - warm.bytes) / 1e6,
    unit: 'MB',
    atMost: 2,
  }
  yield {
    name: `growth of the page's nodes ${over}`,
    value: after.nodes - warm.nodes,
    unit: 'nodes',
    atMost: 500,
  }
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  const app = new App()
  try {
    yield* smoothness(app)
    yield* requests(app)
    yield* memory(app)
  } finally {
    await app.dispose()
    stopDisplay()
  }
}
