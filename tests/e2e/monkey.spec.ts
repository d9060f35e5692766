// For a longer hunt: MONKEY_SEED=7 MONKEY_SCALE=10 npx playwright test monkey
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '../../src/main/platform/random'
import { calls } from '../../src/shared/contract'
import { callAtRandom } from './monkey/calls'
import { inputAtRandom } from './monkey/input'
import { playAtRandom } from './monkey/intended-moves'
import { expect, test } from './support/fixtures'
import { KEPT_DATA } from './support/kept-data'
import { goTo } from './support/moves'

const seed = Number(process.env.MONKEY_SEED ?? 1)
const scale = Number(process.env.MONKEY_SCALE ?? 1)

test.describe.configure({ timeout: 120_000 * scale })

test.beforeEach(async ({ app }) => {
  cpSync(join(KEPT_DATA, 'v1'), app.folder, { recursive: true })
  await app.launch()
  await app.answerDialogs(join(app.folder, 'exported.json'))
})

test.afterEach('what was stored still loads', async ({ app }) => {
  await app.restart()
  await app.call('lab:open')
  expect((await app.call('app:state')).value.notices).toEqual([])
})

test(
  'random payloads on every call are answered or refused, and never fail',
  { tag: '@slow' },
  async ({ app }) => {
    const succeeded = await callAtRandom(app, { rounds: 5 * scale, seed })
    expect(succeeded.size).toBeGreaterThan(Object.keys(calls).length / 2)
  },
)

test('random clicks and keys on every screen raise no error', { tag: '@slow' }, async ({ app }) => {
  for (const settings of [
    { language: 'en', speed: 'normal' },
    { language: 'ru', speed: 'instant' },
  ]) {
    await inputAtRandom(app, { actions: 8 * scale, seed, settings })
  }
})

for (const place of ['Duel', 'Blackjack', 'Slots']) {
  test(
    `in random play at ${place}, every saved move answers an input that meant it`,
    { tag: place === 'Duel' ? [] : '@slow' },
    async ({ app }) => {
      await app.call('settings:change', { speed: 'normal' })
      await app.page.reload()
      await goTo(app.page, place)
      const checked = await playAtRandom(app, { actions: 70 * scale, random: new Random(seed, place) })
      expect(checked).toBeGreaterThan(0)
    },
  )
}
