import type { Page } from '@playwright/test'
import type { Bridge, CallName, Input, Output } from '../../src/shared/contract'
import type { Profile } from '../../src/shared/stored/profile'
import { App } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { percentile, type Suite } from '../figure'
import { lifetime } from '../lifetime'

const LAUNCHES = 7
const SAVES = 600

const PLAYERS = [
  { name: 'New player', games: 0, spins: 0 },
  { name: '100,000 games, 1M spins', games: 1e5, spins: 1e6 },
  { name: '1M games, 10M spins', games: 1e6, spins: 1e7 },
]

/** From the birth of the process to the first paint with anything in it, which waits for the stored data. */
async function startUpTime(app: App): Promise<number> {
  const page: Page = await app.launch()
  const born = await app.electron.evaluate(() => process.getCreationTime() ?? NaN)
  const paint = await page.waitForFunction(() => {
    const [entry] = performance.getEntriesByName('first-contentful-paint')
    return entry && performance.timeOrigin + entry.startTime
  })
  return (await paint.jsonValue()) - born
}

/** From the first click on Stats, whose code is not loaded yet, to the end of the frame that draws its figures. */
function statsTime(page: Page): Promise<number> {
  return page.getByRole('button', { name: 'Stats' }).evaluate(async (button: HTMLElement) => {
    const start = performance.now()
    button.click()
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector('main .sheet'))
    await new Promise((drawn) => setTimeout(drawn))
    return performance.now() - start
  })
}

/** A call's answer, and how long the page waited for it: the save, the rules and the trip there and back. */
async function timedCall<Name extends CallName>(
  page: Page,
  name: Name,
  input?: Input<Name>,
): Promise<{ value: Output<Name>; ms: number }> {
  return page.evaluate(
    async ([name, input]) => {
      const start = performance.now()
      const reply = await (window as unknown as { parlour: Bridge }).parlour.call(
        name as CallName,
        input as never,
      )
      if (!reply.ok) throw new Error(`${name} was refused: ${reply.refusal}`)
      return { value: reply.value as never, ms: performance.now() - start }
    },
    [name, input as unknown],
  )
}

/** Hotseat duels with no pause, so that reviews and backups are written between the moves. */
async function moveTimes(page: Page, { players }: Profile): Promise<number[]> {
  const [you, friend] = players.map(({ id }) => ({ kind: 'person' as const, id }))
  const setup = { seats: [you, friend], first: 0 as const, length: null }
  let { value: table } = await timedCall(page, 'table:start', { game: 'duel', setup })
  const times: number[] = []
  while (times.length < SAVES) {
    const at = { table: 'duel' as const, stamp: table.stamp }
    if (table.turn === null) {
      table = (await timedCall(page, 'table:next', at)).value
    } else {
      const move = table.legalMoves[times.length % table.legalMoves.length]
      const { value, ms } = await timedCall(page, 'table:move', { ...at, seat: table.turn, move })
      table = value.table
      times.push(ms)
    }
  }
  return times
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  const runs = []
  try {
    for (const { name, ...size } of PLAYERS) {
      const [app, profile] = [new App(), await lifetime(size)]
      app.write('profile', profile)
      runs.push({ name, app, profile, startUps: [] as number[], openings: [] as number[] })
    }
    // They take turns, so that a busy spell on the machine slows them alike.
    for (let launch = 0; launch < LAUNCHES; launch++) {
      for (const { app, startUps, openings } of runs) {
        startUps.push(await startUpTime(app))
        await app.page.waitForTimeout(300)
        openings.push(await statsTime(app.page))
        await app.quit()
      }
    }

    const [newcomer] = runs
    for (const run of runs) {
      const { name, app, profile, startUps, openings } = run
      yield { name: `${name}: the profile`, value: JSON.stringify(profile).length / 1024, unit: 'KB' }
      yield { name: `${name}: start-up`, value: percentile(startUps, 0.5), unit: 'ms' }
      if (run !== newcomer) {
        const ratios = startUps.map((time, launch) => time / newcomer.startUps[launch])
        yield {
          name: `${name}: start-up against a new player's`,
          value: percentile(ratios, 0.5),
          unit: '×',
          atMost: 1.1,
        }
      }
      yield { name: `${name}: Stats opens`, value: percentile(openings, 0.5), unit: 'ms', atMost: 200 }
      const moves = await moveTimes(await app.launch(), profile)
      await app.quit()
      yield { name: `${name}: a move and its save, median`, value: percentile(moves, 0.5), unit: 'ms' }
      yield {
        name: `${name}: a move and its save, p99`,
        value: percentile(moves, 0.99),
        unit: 'ms',
        atMost: 16,
      }
    }
  } finally {
    for (const { app } of runs) await app.dispose()
    stopDisplay()
  }
}
