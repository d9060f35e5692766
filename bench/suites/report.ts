import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import type { Page } from '@playwright/test'
import { ARENA_LIMITS } from '../../src/shared/arena/types'
import { startDisplay } from '../../tests/e2e/support/display'
import { EMPTY_WINDOW, launched } from '../bare-launch'
import { percentile, timed, type Figure, type Suite } from '../figure'

const BIN = join(import.meta.dirname, '../../bin/parlour.js')
const BOTS = ARENA_LIMITS.contestants
const OPENINGS = 5

/** The matches are short, since their length does not change the size of the page. */
const CLASSES = {
  blackjack: {
    games: 400,
    move: (bot: number) =>
      `({ hand, points }) => points < (hand.some(({ rank }) => rank === 'A') ? ${12 + (bot % 8)} : ${12 + (bot >> 3)}) ? 'hit' : 'stand'`,
  },
  duel: {
    games: 20,
    move: (bot: number) => `({ hand }) => hand[Math.floor(Math.random() ** ${(bot + 1) / 16} * hand.length)]`,
  },
}
/** Makes each source as long as a keen student's. */
const NOTES = '// A line of the reasoning that went into this bot, of about the usual length.\n'.repeat(150)

/** From the start of the navigation until the loaded page has been drawn. */
async function openingMs(page: Page, file: string): Promise<number> {
  await page.goto('about:blank')
  await page.goto(pathToFileURL(file).href)
  return page.evaluate<number>(
    'new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))))',
  )
}

/** Of the last row's heading and the last column's, how many can be seen once the table is scrolled to its end. */
function headingsInView(page: Page): Promise<number> {
  return page.evaluate<number>(`(() => {
    const region = document.querySelector('[aria-labelledby=cross-table]')
    region.scrollIntoView()
    region.scrollTo(region.scrollWidth, region.scrollHeight)
    if (region.scrollLeft === 0 || region.scrollTop === 0) throw new Error('The cross table did not scroll')
    return [...region.querySelectorAll('thead th:last-child, tbody tr:last-child th')].filter((heading) => {
      const { x, y, width, height } = heading.getBoundingClientRect()
      return heading.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    }).length
  })()`)
}

async function* reportFigures(folder: string, game: keyof typeof CLASSES): AsyncIterable<Figure> {
  const { games, move } = CLASSES[game]
  const parlour = (args: string): Promise<unknown> =>
    promisify(execFile)(process.execPath, [BIN, '--user-data-dir=data', ...args.split(' ')], { cwd: folder })
  mkdirSync(join(folder, game))
  for (let bot = 0; bot < BOTS; bot++) {
    writeFileSync(join(folder, game, `student-${bot + 1}.js`), `${NOTES}export const move = ${move(bot)}\n`)
  }
  await parlour(`tournament ${game} ${game} --games ${games} --seed 1`)
  const writingMs = await timed(() => parlour(`contests show last --report ${game}.html`))
  const file = join(folder, `${game}.html`)
  const { openings, headings } = await launched(EMPTY_WINDOW, join(folder, 'browser'), async ({ page }) => {
    const home = page.url()
    const openings: number[] = []
    while (openings.length < OPENINGS) openings.push(await openingMs(page, file))
    const headings = await headingsInView(page)
    await page.goto(home)
    return { openings, headings }
  })

  const name = `${game}, ${BOTS} bots`
  yield { name: `${name}: pricing the habits and writing the report`, value: writingMs / 1000, unit: 's' }
  yield { name: `${name}: size of the report`, value: statSync(file).size / 2 ** 20, unit: 'MB' }
  yield { name: `${name}: opening it, median`, value: percentile(openings, 0.5), unit: 'ms', atMost: 1000 }
  yield {
    name: `${name}: headings in view at the cross table's end`,
    value: headings,
    unit: 'of 2',
    atLeast: 2,
  }
}

export const measure: Suite = async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'))
  const stopDisplay = await startDisplay()
  try {
    yield* reportFigures(folder, 'blackjack')
    yield* reportFigures(folder, 'duel')
  } finally {
    stopDisplay()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
