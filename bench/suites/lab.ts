import { availableParallelism } from 'node:os'
import type { Page } from '@playwright/test'
import { App } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { exactRtp, field, openLab, runStatus, startSimulation } from '../../tests/e2e/support/lab'
import { button } from '../../tests/e2e/support/moves'
import { percentile, type Figure, type Suite } from '../figure'
import { framesDuring, openingTime, stallDuring } from '../probes'
import { baselineRate, spinRate } from '../slots-baseline'

const SPINS = 50_000_000
const ROUNDS = 3
const WATCH_MS = 5000
const EDITS = 30
const LAUNCHES = 5
const START_DELAY_MS = 2000

/** From a click on Run to the totals, with the live plot drawing all the while. */
async function simulatorRate(page: Page, threads: number): Promise<number> {
  await startSimulation(page, { spins: 1, threads })
  await runStatus(page).getByText('1 spin in').waitFor()
  await field(page, 'Spins').fill(String(SPINS))
  return spinRate(SPINS, async () => {
    await page.keyboard.press('Enter')
    await page.waitForFunction(() => document.body.textContent.includes('spins in'), null, { polling: 20 })
  })
}

/** From the input event to the frame that shows the new RTP. */
async function editToOdds(page: Page, pay: number): Promise<number> {
  const output = await exactRtp(page).elementHandle()
  return field(page, 'Wings: Pays').evaluate(
    async (input: HTMLInputElement, { output, pay }) => {
      const [start, before] = [performance.now(), output.textContent]
      input.value = String(pay)
      input.dispatchEvent(new Event('input', { bubbles: true }))
      while (output.textContent === before) await new Promise(requestAnimationFrame)
      return performance.now() - start
    },
    { output, pay },
  )
}

/** Each in a new launch: until its tables are drawn, and until the exact odds are in them. */
async function* firstOpening(): AsyncIterable<Figure> {
  const stages = [
    { name: 'First opening', selector: 'table', atMost: 100 },
    { name: 'First opening, until its odds are in', selector: 'output .now' },
  ]
  for (const { name, selector, atMost } of stages) {
    const times: number[] = []
    while (times.length < LAUNCHES) {
      const app = new App()
      try {
        const page = await app.launch()
        await page.waitForTimeout(START_DELAY_MS)
        times.push(await openingTime(page, 'Lab', selector))
      } finally {
        await app.dispose()
      }
    }
    yield { name: `${name}, median of ${LAUNCHES}`, value: percentile(times, 0.5), unit: 'ms', atMost }
  }
}

async function* editing(page: Page): AsyncIterable<Figure> {
  await openLab(page, 'Reels and pays')
  await exactRtp(page).getByText('96.00%').waitFor()
  const times: number[] = []
  // The last edit puts the shipped pay of 5 back.
  while (times.length < EDITS) times.push(await editToOdds(page, 4 + EDITS - times.length))
  yield { name: 'From an edit to its odds at all bets, median', value: percentile(times, 0.5), unit: 'ms' }
  yield { name: 'The same, slowest', value: Math.max(...times), unit: 'ms', atMost: 200 }
}

async function* responsiveness(app: App): AsyncIterable<Figure> {
  await startSimulation(app.page, { spins: 1e10, threads: availableParallelism() })
  let frames: number[] = []
  const stall = await stallDuring(app.electron, async () => {
    frames = await framesDuring(app.page, () => app.page.waitForTimeout(WATCH_MS))
  })
  await button(app.page, 'Stop').click()
  const name = 'While every core simulates'
  yield { name: `${name}: p95 frame`, value: percentile(frames, 0.95), unit: 'ms', atMost: 25 }
  yield { name: `${name}: longest frame`, value: Math.max(...frames), unit: 'ms' }
  yield {
    name: `${name}: longest stall of the main process`,
    value: stall,
    unit: 'ms',
    atMost: 50,
  }
}

export const measure: Suite = async function* ({ baselines }) {
  const stopDisplay = await startDisplay()
  const app = new App()
  try {
    yield* firstOpening()
    const page = await app.launch({ settings: { speed: 'normal' } })
    page.setDefaultTimeout(120_000)
    yield* editing(page)

    // The two alternate, so that other load on the computer slows them equally.
    const rounds: { baseline: number; one: number }[] = []
    while (rounds.length < ROUNDS) {
      rounds.push({ baseline: await baselineRate(baselines), one: await simulatorRate(page, 1) })
    }
    const rate = percentile(
      rounds.map(({ one }) => one),
      0.5,
    )
    yield { name: 'One worker at bet 5, in the app', value: rate, unit: 'million spins/s' }
    if (baselines.slots) {
      const ratio = percentile(
        rounds.map(({ one, baseline }) => one / baseline),
        0.5,
      )
      yield { name: 'The same against the baseline', value: ratio, unit: '×', atLeast: 15 }
    }
    yield* responsiveness(app)
  } finally {
    await app.dispose()
    stopDisplay()
  }
}
