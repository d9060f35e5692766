import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { Profile } from '../../src/shared/players/profile-schema'
import type { HistoryFilter } from '../../src/shared/stats/calls'
import { App, ROOT } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { launched } from '../bare-launch'
import { percentile, type Figure, type Suite } from '../figure'
import { lifetime, LONG_LIVES } from '../lifetime'
import { Caller, openingTime } from '../probes'

const LAUNCHES = 11
/** Stats is opened about two seconds after the window, by when the app has read the archive's index. */
const OPEN_AFTER_MS = 1000
const SAVES = 600

/** Hotseat duels with no pause, so that reviews, the archive and backups are written between the moves. */
async function moveTimes(page: Page, { players }: Profile): Promise<number[]> {
  const [you, friend] = players.map(({ id }) => ({ kind: 'person' as const, id }))
  const setup = { seats: [you, friend], first: 0 as const, length: null }
  const caller = new Caller(page)
  let table = await caller.call('table:start', { game: 'duel', setup })
  for (let saves = 0; saves < SAVES; saves++) {
    if (table.turn === null) table = await caller.call('table:next', { table: 'duel', stamp: table.stamp })
    const { stamp, turn, legalMoves } = table
    const move = legalMoves[saves % legalMoves.length]
    table = (await caller.call('table:move', { table: 'duel', stamp, seat: turn, move })).table
  }
  return caller.times['table:move'] ?? []
}

/** Each period of each part, and each kind of filter at both ends of the history. */
async function askEverything(caller: Caller): Promise<void> {
  for (const period of ['week', 'month', 'year'] as const) {
    for (const game of ['duel', 'blackjack'] as const) await caller.call('stats:game', { game, period })
    await caller.call('stats:overview', { period })
  }
  const [{ opponent }] = await caller.call('stats:opponents', undefined)
  const filters: HistoryFilter[] = [
    {},
    { game: 'duel' },
    { opponent },
    { outcome: 'draws' },
    { from: '2020-01-01' },
    { starred: true },
  ]
  for (const filter of filters) {
    const { total } = await caller.call('stats:history', { filter, offset: 0, limit: 100 })
    await caller.call('stats:history', { filter, offset: Math.max(0, total - 100), limit: 100 })
  }
}

function bytesIn(folder: string): number {
  return readdirSync(folder).reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0)
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  const runs = []
  try {
    for (const { name, ...size } of [{ name: 'New player', games: 0, spins: 0 }, ...LONG_LIVES]) {
      const app = new App()
      const profile = await lifetime(app.folder, size)
      app.write('settings', { welcomed: true })
      const slowest: Record<string, number[]> = {
        'stats:game': [],
        'stats:overview': [],
        'stats:history': [],
      }
      runs.push({
        name,
        app,
        profile,
        games: size.games,
        startUps: [] as number[],
        openings: [] as number[],
        slowest,
      })
    }
    // They take turns, so that a busy spell on the machine slows them alike.
    for (let launch = 0; launch < LAUNCHES; launch++) {
      for (const { app, games, startUps, openings, slowest } of runs) {
        await launched(ROOT, app.folder, async ({ page, startUpMs }) => {
          startUps.push(startUpMs)
          await page.waitForTimeout(OPEN_AFTER_MS)
          openings.push(await openingTime(page, 'Stats', games > 0 ? '.overview .days' : '.tab-content'))
          if (games === 0) return
          const caller = new Caller(page)
          await askEverything(caller)
          for (const [call, times] of Object.entries(slowest)) times.push(Math.max(...caller.times[call]))
        })
      }
    }

    const [newPlayer] = runs
    for (const { name, app, profile, games, startUps, openings, slowest } of runs) {
      const median = (label: string, samples: number[], unit: string, atMost?: number): Figure => ({
        name: `${name}: ${label}`,
        value: percentile(samples, 0.5),
        unit,
        atMost,
      })
      yield median('the profile', [statSync(app.path('profile')).size / 1024], 'KB')
      yield median('start-up', startUps, 'ms')
      yield median('Stats opens, with the whole overview', openings, 'ms', 200)
      if (games > 0) {
        yield median(
          "start-up against a new player's",
          startUps.map((time, launch) => time / newPlayer.startUps[launch]),
          '×',
          1.1,
        )
        yield median(
          'the archive, with its index',
          [bytesIn(join(app.folder, 'archive')) / games],
          'bytes a game',
          500,
        )
        yield median("the slowest period of a game's figures", slowest['stats:game'], 'ms', 200)
        yield median('the slowest period of the overview', slowest['stats:overview'], 'ms', 200)
        yield median('the slowest filter of the history', slowest['stats:history'], 'ms', 200)
      }
      const moves = await moveTimes(await app.launch(), profile)
      await app.quit()
      yield median('a move and its save, median', moves, 'ms')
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
