import type { Page } from '@playwright/test'
import type { Profile } from '../../src/shared/players/profile-schema'
import { App, ROOT } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { launched } from '../bare-launch'
import { percentile, type Suite } from '../figure'
import { lifetime } from '../lifetime'
import { Caller, openingTime } from '../probes'

const LAUNCHES = 7
const SAVES = 600

const PLAYERS = [
  { name: 'New player', games: 0, spins: 0 },
  { name: '100,000 games, 1M spins', games: 1e5, spins: 1e6 },
  { name: '1M games, 10M spins', games: 1e6, spins: 1e7 },
]

/** Hotseat duels with no pause, so that reviews and backups are written between the moves. */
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

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  const runs = []
  try {
    for (const { name, ...size } of PLAYERS) {
      const [app, profile] = [new App(), await lifetime(size)]
      app.write('profile', profile)
      app.write('settings', { welcomed: true })
      runs.push({ name, app, profile, startUps: [] as number[], openings: [] as number[] })
    }
    // They take turns, so that a busy spell on the machine slows them alike.
    for (let launch = 0; launch < LAUNCHES; launch++) {
      for (const { app, startUps, openings } of runs) {
        await launched(ROOT, app.folder, async ({ page, startUpMs }) => {
          startUps.push(startUpMs)
          openings.push(await openingTime(page, 'Stats', '.tab-content'))
        })
      }
    }

    const [newPlayer] = runs
    for (const run of runs) {
      const { name, app, profile, startUps, openings } = run
      yield { name: `${name}: the profile`, value: JSON.stringify(profile).length / 1024, unit: 'KB' }
      yield { name: `${name}: start-up`, value: percentile(startUps, 0.5), unit: 'ms' }
      if (run !== newPlayer) {
        const ratios = startUps.map((time, launch) => time / newPlayer.startUps[launch])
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
