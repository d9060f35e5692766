import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_EXPORT_BOTS } from '../../src/shared/transfer/types'
import { App, ROOT } from '../../tests/e2e/support/app'
import { startDisplay } from '../../tests/e2e/support/display'
import { timed, type Figure, type Suite } from '../figure'
import { stallDuring } from '../probes'

const STARTER = readFileSync(join(ROOT, 'resources/bots/duel/starter.js'), 'utf8')

/** Yields a call's time and the longest stall of the main process, and returns its answer. */
async function* timedCall(label: string, app: App, name: string, input?: object) {
  let elapsed = 0
  let value
  const stall = await stallDuring(app.electron, async () => {
    elapsed = await timed(async () => ({ value } = await app.call(name, input)))
  })
  yield { name: label, value: elapsed, unit: 'ms' }
  yield { name: `${label}, longest stall of the main process`, value: stall, unit: 'ms' }
  return value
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
    yield* timedCall(`${bots} bots: import`, there, 'data:import', { ticket: preview.ticket })
    assert.equal(readdirSync(folderOf(there)).length, bots)
  } finally {
    for (const app of [here, there]) await app.dispose()
  }
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  try {
    for (const bots of [300, 3000, MAX_EXPORT_BOTS]) yield* transfer(bots)
  } finally {
    stopDisplay()
  }
}
