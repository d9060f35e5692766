import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_EXPORT_BOTS } from '../../src/shared/transfer/types'
import { App, ROOT } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { timed, type Figure, type Suite } from '../figure'
import { lifetime, LONG_LIVES } from '../lifetime'
import { stallDuring } from '../probes'

const STARTER = readFileSync(join(ROOT, 'resources/bots/duel/starter.js'), 'utf8')

/** Yields a call's time, the longest stall of the main process and the most that it held, and returns its answer. */
async function* timedCall(label: string, app: App, name: string, input?: object) {
  let elapsed = 0
  let value
  const memory = await app.electron.evaluateHandle(() => {
    const watch = {
      peak: 0,
      timer: setInterval(() => (watch.peak = Math.max(watch.peak, process.memoryUsage.rss())), 20),
    }
    return watch
  })
  const stall = await stallDuring(app.electron, async () => {
    elapsed = await timed(async () => ({ value } = await app.call(name, input)))
  })
  assert.ok(value !== undefined || name === 'data:import')
  const peak = await memory.evaluate(
    ({ peak, timer }) => (clearInterval(timer), Math.max(peak, process.memoryUsage.rss())),
  )
  yield { name: label, value: elapsed, unit: 'ms' }
  yield { name: `${label}, longest stall of the main process`, value: stall, unit: 'ms' }
  yield { name: `${label}, peak memory of the main process`, value: peak / 2 ** 20, unit: 'MB' }
  return value
}

/** The file goes to a new computer, and is then added to a life of the same length whose games fall between its own. */
async function* transferLife({ name, ...size }: (typeof LONG_LIVES)[number]): AsyncIterable<Figure> {
  const [here, empty, other] = [new App(), new App(), new App()]
  async function* importInto(app: App, mode: string, expected: number): AsyncIterable<Figure> {
    await app.launch()
    await app.answerDialogs(here.path('export'))
    const { preview } = yield* timedCall(`${name}: preview before ${mode}`, app, 'data:inspect')
    yield* timedCall(`${name}: ${mode}`, app, 'data:import', { ticket: preview.ticket, mode })
    assert.equal((await app.call('stats:history', { filter: {}, offset: 0, limit: 0 })).value.total, expected)
    await app.dispose()
  }
  try {
    await lifetime(here.folder, { ...size, spins: 0 })
    await lifetime(other.folder, { ...size, spins: 0, seed: 2 })
    await here.launch()
    await here.answerDialogs(here.path('export'))
    yield* timedCall(`${name}: export`, here, 'data:export')
    for (const format of ['csv', 'xlsx']) {
      await here.answerDialogs(join(here.folder, `history.${format}`))
      yield* timedCall(`${name}: the history as ${format}`, here, 'stats:exportHistory', {
        filter: {},
        format,
      })
    }
    await here.quit()
    yield* importInto(empty, 'replace', size.games)
    yield* importInto(other, 'add', 2 * size.games)
  } finally {
    for (const app of [here, empty, other]) await app.dispose()
  }
}

async function* transfer(bots: number): AsyncIterable<Figure> {
  const [here, there] = [new App(), new App()]
  const folderOf = (app) => join(app.folder, 'bots', 'duel')
  try {
    mkdirSync(folderOf(here), { recursive: true })
    for (let n = 0; n < bots; n++) writeFileSync(join(folderOf(here), `${n}.js`), `${STARTER}// ${n}`)
    for (const app of [here, there]) {
      await app.launch()
      await app.call('stats:open')
      await app.answerDialogs(here.path('export'))
    }
    yield* timedCall(`${bots} bots: export`, here, 'data:export')
    const { preview } = yield* timedCall(`${bots} bots: preview`, there, 'data:inspect')
    yield* timedCall(`${bots} bots: import`, there, 'data:import', {
      ticket: preview.ticket,
      mode: 'replace',
    })
    assert.equal(readdirSync(folderOf(there)).length, bots)
  } finally {
    for (const app of [here, there]) await app.dispose()
  }
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  try {
    for (const life of LONG_LIVES) yield* transferLife(life)
    for (const bots of [300, MAX_EXPORT_BOTS]) yield* transfer(bots)
  } finally {
    stopDisplay()
  }
}
