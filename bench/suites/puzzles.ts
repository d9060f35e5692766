import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { GAME_IDS, type GameId } from '../../src/shared/games'
import { addDays } from '../../src/shared/platform/dates'
import { App, ROOT } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { percentile, timed, type Figure, type Suite } from '../figure'
import { openingTime } from '../probes'

const TARGET_MS = 50
const LAUNCHES = 5
const PUZZLES = 40
const DATES = 21
/** The wait after the window opens, since no player moves sooner. */
const START_DELAY_MS = 1500
const NAMES: Record<GameId, string> = { duel: 'Duel', blackjack: 'Blackjack' }
/** The controls that answer a puzzle. */
const ANSWERS = '.felt button'

/** From a click on "Next puzzle" to the end of the frame that first draws the new one. */
function nextPuzzleTime(page: Page): Promise<number> {
  return page.getByRole('button', { name: 'Next puzzle' }).evaluate(async (button: HTMLElement, answers) => {
    const start = performance.now()
    button.click()
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector(answers))
    await new Promise((drawn) => setTimeout(drawn))
    return performance.now() - start
  }, ANSWERS)
}

async function* ratedPuzzles(page: Page, game: GameId): AsyncIterable<Figure> {
  for (const name of [NAMES[game], 'Rated']) await page.getByRole('radio', { name }).check()
  const times: number[] = []
  while (times.length < PUZZLES) {
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'))
    if (await page.getByTestId('verdict').isVisible()) times.push(await nextPuzzleTime(page))
    else await page.locator(ANSWERS).first().press('Enter')
  }
  const name = `${NAMES[game]}: the next rated puzzle is drawn`
  yield { name: `${name}, median`, value: percentile(times, 0.5), unit: 'ms', atMost: TARGET_MS }
  yield { name: `${name}, worst of ${PUZZLES}`, value: Math.max(...times), unit: 'ms', atMost: TARGET_MS }
}

async function* inTheWindow(): AsyncIterable<Figure> {
  const [openings, returns]: number[][] = [[], []]
  for (let launch = 1; launch <= LAUNCHES; launch++) {
    const app = new App()
    try {
      const page = await app.launch()
      await page.waitForTimeout(START_DELAY_MS)
      openings.push(await openingTime(page, 'Puzzles', ANSWERS))
      await page.waitForTimeout(START_DELAY_MS)
      await openingTime(page, 'Duel', 'button')
      returns.push(await openingTime(page, 'Puzzles', ANSWERS))
      if (launch === LAUNCHES) for (const game of GAME_IDS) yield* ratedPuzzles(page, game)
    } finally {
      await app.dispose()
    }
  }
  const name = `The screen's first opening, with its code, median of ${LAUNCHES}`
  yield { name, value: percentile(openings, 0.5), unit: 'ms', atMost: TARGET_MS }
  yield { name: 'Its second opening', value: percentile(returns, 0.5), unit: 'ms', atMost: TARGET_MS }
}

async function* onTheCommandLine(): AsyncIterable<Figure> {
  const run = (...args: string[]): Promise<number> =>
    timed(() => execFileSync(process.execPath, [join(ROOT, 'bin/parlour.js'), ...args]))
  const [puzzles, starts]: number[][] = [[], []]
  for (let day = 0; day < DATES; day++) {
    puzzles.push(await run('duel', 'puzzle', '--json', '--date', addDays('2027-01-01', day)))
    starts.push(await run('--version'))
  }
  const [whole, start] = [puzzles, starts].map((times) => percentile(times, 0.5))
  yield { name: `parlour duel puzzle, median of ${DATES} dates`, value: whole, unit: 'ms' }
  yield { name: 'Of that, beyond parlour --version', value: whole - start, unit: 'ms', atMost: TARGET_MS }
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  try {
    yield* inTheWindow()
  } finally {
    stopDisplay()
  }
  yield* onTheCommandLine()
}
