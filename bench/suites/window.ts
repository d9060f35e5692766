import { setTimeout as sleep } from 'node:timers/promises'
import type { TableView } from '../../src/shared/table/types'
import { App, ROOT } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { button, goTo, playCards, seat } from '../../tests/e2e/support/moves'
import { corePercent, EMPTY_WINDOW, launched, megabytes } from '../bare-launch'
import { percentile, type Figure, type Suite } from '../figure'
import { Caller, framesDuring, openingTime, stallDuring } from '../probes'

const LAUNCHES = 11
const MOVES = 1000
const WATCHED_DUELS = 500

/** Each screen, with something that is drawn only once it is ready for use. */
const SCREENS = {
  Blackjack: '.setup',
  Puzzles: '.felt button',
  Slots: 'aside section',
  Arena: '.code',
  Lab: 'table',
  Stats: '.tab-content',
  Settings: '.fields',
  Duel: '.card',
}

async function* inApp(settings: object, figures: (app: App) => AsyncIterable<Figure>): AsyncIterable<Figure> {
  const app = new App()
  try {
    await app.launch({ settings })
    yield* figures(app)
  } finally {
    await app.dispose()
  }
}

/** The two take turns, so that a busy spell on the machine slows them alike. */
async function* againstEmptyWindow(app: App): AsyncIterable<Figure> {
  await button(app.page, 'Deal').click()
  await playCards(app.page, [3, 7])
  await app.quit()

  const empty = new App()
  const runs: [empty: number, parlour: number][] = []
  const startUp = (path: string, { folder }: App): Promise<number> =>
    launched(path, folder, async ({ startUpMs }) => startUpMs)
  while (runs.length < LAUNCHES) runs.push([await startUp(EMPTY_WINDOW, empty), await startUp(ROOT, app)])
  const median = (pick: (run: [number, number]) => number): number => percentile(runs.map(pick), 0.5)
  yield { name: 'Launch of an empty Electron window', value: median(([time]) => time), unit: 'ms' }
  yield { name: 'Launch to a duel in progress', value: median(([, time]) => time), unit: 'ms' }
  yield { name: 'Launch against the empty window', value: median(([a, b]) => b / a), unit: '×', atMost: 1.3 }

  const emptyMegabytes = await launched(EMPTY_WINDOW, empty.folder, async ({ pid }) => megabytes(pid))
  await empty.dispose()
  yield* await launched(ROOT, app.folder, async ({ page, pid }) => {
    await playCards(page, [5, 9])
    await sleep(5000)
    const used = megabytes(pid)
    return [
      { name: 'Memory in a duel', value: used, unit: 'MB' },
      { name: 'Memory against the empty window', value: used / emptyMegabytes, unit: '×', atMost: 1.5 },
      { name: 'At rest', value: await corePercent(pid, 10), unit: '% of a core', atMost: 1 },
    ]
  })
}

async function* screens({ page, electron }: App): AsyncIterable<Figure> {
  await button(page, 'Deal').click()
  await playCards(page, [0])
  const frames = await framesDuring(page, () => playCards(page, [1, 2, 3, 4, 5]))
  yield { name: 'Duel animation: p95 frame', value: percentile(frames, 0.95), unit: 'ms', atMost: 25 }

  const figures: Figure[] = []
  const stall = await stallDuring(electron, async () => {
    for (const [screen, ready] of Object.entries(SCREENS)) {
      const value = await openingTime(page, screen, ready)
      figures.push({ name: `${screen} opens`, value, unit: 'ms', atMost: 100 })
      await sleep(500)
    }
  })
  yield* figures
  yield { name: 'Longest stall of the main process meanwhile', value: stall, unit: 'ms', atMost: 50 }
}

async function* requests({ page }: App): AsyncIterable<Figure> {
  const caller = new Caller(page)
  const { players } = await caller.call('app:state', undefined)
  const seats = [
    { kind: 'person', id: players.active },
    { kind: 'bot', id: 'hard' },
  ] as const
  let table: TableView = await caller.call('table:start', {
    game: 'duel',
    setup: { seats, first: 0, length: null },
  })
  while ((caller.times['table:move']?.length ?? 0) < MOVES) {
    const at = { table: 'duel', stamp: table.stamp } as const
    if (table.turn === null) table = await caller.call('table:next', at)
    else if (table.turn === 1) table = (await caller.call('table:step', at)).table
    else table = (await caller.call('table:move', { ...at, seat: 0, move: table.legalMoves[0] })).table
  }
  const times = caller.times['table:move'] ?? []
  yield { name: 'Request to view, save included: median', value: percentile(times, 0.5), unit: 'ms' }
  yield {
    name: 'Request to view, save included: p99',
    value: percentile(times, 0.99),
    unit: 'ms',
    atMost: 16,
  }
}

/** Steps and rematches are pressed in the page as fast as it takes them. */
async function* watching({ page, electron }: App): AsyncIterable<Figure> {
  await goTo(page, 'Duel')
  await seat(page, 0, 'Hard')
  await button(page, 'Watch').click()
  const devTools = await page.context().newCDPSession(page)
  async function memoryAfter(duels: number): Promise<number> {
    await page.evaluate(async (duels) => {
      while (duels > 0) {
        const rematch = document.querySelector<HTMLElement>('[aria-label=Result] .primary')
        if (rematch) duels--
        if (rematch) rematch.click()
        else
          document.body.dispatchEvent(
            new KeyboardEvent('keydown', { key: 'ArrowRight', code: 'ArrowRight', bubbles: true }),
          )
        do await new Promise((next) => setTimeout(next))
        while (document.querySelector('[aria-busy=true]'))
      }
    }, duels)
    await devTools.send('HeapProfiler.collectGarbage')
    await sleep(2000)
    return megabytes(electron.process().pid as number)
  }
  const [before, after] = [await memoryAfter(100), await memoryAfter(WATCHED_DUELS)]
  yield { name: 'Memory after 100 watched duels', value: before, unit: 'MB' }
  yield { name: `After ${WATCHED_DUELS} more, against that`, value: after / before, unit: '×', atMost: 1.05 }
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  try {
    yield* inApp({ speed: 'normal', muted: false }, againstEmptyWindow)
    yield* inApp({ speed: 'normal' }, screens)
    yield* inApp({}, requests)
    yield* inApp({}, watching)
  } finally {
    stopDisplay()
  }
}
