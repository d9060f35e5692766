import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stopBotClock } from './support/arena'
import { expect, test } from './support/fixtures'
import { button, goTo } from './support/moves'

const MOVES = { Duel: '({ hand }) => hand[0]', Blackjack: '() => "stand"' }
const FAULTS_AFTERWARDS = 'export function onResult() { throw new Error("oops") }'

/** Plays one game between a.js and b.js, which have these additions to a valid `move`, and opens its replay. */
async function replay(app, game, additions, listedAs) {
  const folder = join(app.folder, 'bots', game.toLowerCase())
  mkdirSync(folder, { recursive: true })
  for (const [index, name] of ['a.js', 'b.js'].entries()) {
    writeFileSync(join(folder, name), `export const move = ${MOVES[game]}\n${additions[index]}`)
  }
  const page = await app.launch()
  await stopBotClock(app)
  await goTo(page, 'Arena')
  await page.getByRole('radio', { name: game }).check()
  await page.getByRole('radio', { name: 'Contests' }).check()
  for (const box of await page.getByRole('checkbox').all()) await box.uncheck()
  for (const name of ['a.js', 'b.js']) await page.getByRole('checkbox', { name, exact: true }).check()
  await page.getByLabel('Games a match').fill('1e0')
  await page.getByLabel('Seed').fill('2,000')
  await button(page, 'Play the match').click()
  await page.getByRole('button', { name: `${listedAs} · fault` }).click()
  return page
}

for (const game of ['Duel', 'Blackjack']) {
  test(`${game}: a game in which both bots faulted replays as a draw`, async ({ app }) => {
    const page = await replay(app, game, [FAULTS_AFTERWARDS, FAULTS_AFTERWARDS], 'Drew')
    await expect(page.getByText('Both bots faulted, so this game counts as a draw.')).toBeVisible()
    if (game === 'Duel') return
    await page.getByRole('slider').press('End')
    await expect(page.getByRole('main')).toContainText('The round is drawn')
    await expect(page.getByRole('main')).not.toContainText('loses the game')
  })

  test(`${game}: a fault after the last move replays as a loss`, async ({ app }) => {
    const page = await replay(app, game, [FAULTS_AFTERWARDS, ''], 'Lost')
    await expect(page.getByText('a.js faulted, so this game goes to b.js.')).toBeVisible()
  })
}
