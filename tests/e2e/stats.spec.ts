import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { lifetime } from '../../bench/lifetime'
import { encode } from '../../src/main/platform/storage/format'
import { findSpin, profileAfter } from '../unit/slots/spins'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { field, openLab } from './support/lab'
import { button, goTo } from './support/moves'
import { atRest } from './support/reels'

const tab = (page, name) => page.getByRole('radiogroup', { name: 'Section' }).getByRole('radio', { name })
const panel = (page, name) => page.getByRole('region', { name })
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`)

test('a finished game is counted, reviewed, replayed and exported', async ({ app }) => {
  const page = await app.launch()
  await goTo(page, 'Stats')
  await expect(page.getByRole('heading', { name: 'No duels yet' })).toBeVisible()

  const [you, bob] = (await app.call('players:add', { name: 'Боб', face: 'queen' })).value.all
  const seats = [you, bob].map(({ id }) => ({ kind: 'person', id }))
  const dealt = await app.call('table:start', { game: 'duel', setup: { seats, first: 0, length: null } })
  let { stamp } = dealt.value
  for (const seat of [0, 1]) {
    stamp = (await app.call('table:move', { table: 'duel', stamp, seat, move: 11 * seat })).value.table.stamp
  }
  await app.call('table:resign', { table: 'duel', stamp, seat: 1 })
  await expect.poll(() => app.read('profile').records[0].appraised).not.toBeNull()
  await app.call('players:edit', { id: bob.id, name: 'Борис', face: 'queen' })
  await app.call('players:remove', { id: bob.id })

  await page.reload()
  await goTo(page, 'Stats')
  await expect(figure(page, 'Streak')).toHaveText('1 win')
  await expect(panel(page, 'Against each opponent').getByRole('row').last()).toHaveText(
    /Борис \(removed\) Head to head\s*1\s*0\s*0\s*100%/,
  )
  await expect(panel(page, 'Was I unlucky?')).toContainText('Games given up')

  await tab(page, 'History').check()
  const open = button(page, /^Review: Борис \(removed\)/)
  await open.click()
  await expect(button(page, /^Back/)).toBeVisible()
  await expect(page.getByText('Борис (removed)').first()).toBeVisible()
  await button(page, /^Back/).click()
  await expect(tab(page, 'History')).toBeChecked()
  await expect(open).toBeFocused()

  const csv = join(app.folder, 'history.csv')
  await app.answerDialogs(csv)
  await button(page, 'Export as CSV').click()
  await expect(page.getByText(`Saved to ${csv}`)).toBeVisible()
  expect(readFileSync(csv, 'utf8')).toContain(',duel,Борис (removed),person,,yes,win,0,0,resigned,no,')
})

test("an import brings back the Lab's machine, in a Lab that is already open too", async ({ app }) => {
  const page = await app.launch()
  async function pay(value) {
    await openLab(page, 'Reels and pays')
    await field(page, 'Wings: Pays').fill(value)
    await goTo(page, 'Settings')
  }
  await app.answerDialogs(join(app.folder, 'export.json'))
  await pay('7')
  await button(page, 'Export…').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  await pay('8')
  await button(page, 'Import…').click()
  await expect(page.getByRole('dialog')).toContainText('A copy of yours is kept')
  await button(page, 'Replace and import').click()
  await expect(page.getByText('Imported.')).toBeVisible()
  await openLab(page, 'Reels and pays')
  await expect(field(page, 'Wings: Pays')).toHaveValue('7')
})

test('an import shows its progress and holds play until it ends, whatever the menu opens', async ({
  app,
}) => {
  const page = await app.launch()
  const file = join(app.folder, 'export.json')
  const bots = ['a.js', 'b.js'].map((name) => ({ game: 'duel', name, source: `// ${name}` }))
  writeFileSync(file, encode(await lifetime({ games: 0, spins: 3 }), { bots }))
  await app.answerDialogs(file)
  await goTo(page, 'Settings')
  await button(page, 'Import…').click()
  await expect(button(page, 'Replace and import')).toBeVisible()

  // The import yields after each bot, and is stopped there once it has written the first.
  await app.electron.evaluate(
    (_electron, firstBot) => {
      const [fs, timers, module] = ['fs', 'timers/promises', 'module'].map(process.getBuiltinModule)
      const { setImmediate } = timers
      const resumed = new Promise((resume) => (globalThis.resumeImport = resume))
      timers.setImmediate = () => (fs.existsSync(firstBot) ? resumed : setImmediate())
      module.syncBuiltinESMExports()
    },
    join(app.folder, 'bots/duel/a.js'),
  )
  await button(page, 'Replace and import').click()
  const dialog = page.getByRole('dialog', { name: 'Importing…' })
  await expect(dialog).toContainText('Bots added: 1 of 2')

  await app.electron.evaluate(({ Menu }) => {
    const [game] = Menu.getApplicationMenu().items
    game.submenu.items.find(({ label }) => label === 'Slots').click()
  })
  await atRest(page)
  for (const key of ['Escape', 'Escape', 'Space']) await page.keyboard.press(key)
  await page.mouse.click(5, 5)
  await expect(dialog).toBeVisible()
  expect((await app.call('stats:open')).value.wallet.spins).toBe(0)

  await app.electron.evaluate(() => globalThis.resumeImport())
  await expect(page.getByText('Imported.')).toBeVisible()
  await expect(dialog).toBeHidden()
  await expect(page.getByRole('main', { name: 'Settings' })).toBeVisible()
  expect(app.read('profile').players[0].wallet.spins).toBe(3)
})

test('someone who has only spun the reels finds those figures first', async ({ app }) => {
  app.write('profile', profileAfter(findSpin(({ win }) => win === 60)))
  const page = await app.launch()
  await goTo(page, 'Stats')
  await expect(tab(page, 'Slots')).toBeChecked()
  await expect(page.locator('dt:text-is("Balance") ~ dd')).toHaveText(['999.60', 'Started at 1,000.00'])
})

test('a lifetime is shown, exported, reset and imported again', async ({ app }) => {
  const profile = await lifetime({ games: 40, spins: 300, pool: 10 })
  app.write('profile', profile)
  const page = await app.launch()
  await goTo(page, 'Stats')
  await expect(figure(page, 'Duels')).toHaveText('20')
  await expectAccessible(page)

  await tab(page, 'Blackjack').check()
  await page.getByRole('radio', { name: 'With the coach' }).check()
  const coached = profile.records.filter(({ game, coached }) => game === 'blackjack' && coached[0])
  await expect(figure(page, 'Rounds')).toHaveText(String(coached.length))
  await tab(page, 'Slots').check()
  await expect(figure(page, 'Staked')).toHaveText('300.00')
  await expectAccessible(page)
  await button(page, /^Replay/)
    .first()
    .click()
  await button(page.getByRole('dialog'), 'Close').first().click()
  await tab(page, 'History').check()
  await expectAccessible(page)

  const file = join(app.folder, 'export.json')
  await app.answerDialogs(file)
  await tab(page, 'Players and data').check()
  await button(page, 'Export…').click()
  await expect(page.getByText(`Saved to ${file}`)).toBeVisible()

  await button(page, 'Reset…').click()
  await page.getByRole('checkbox', { name: /^Slots/ }).check()
  await button(page, 'Reset').click()
  await tab(page, 'Slots').check()
  await expect(page.getByRole('heading', { name: 'No spins yet' })).toBeVisible()

  const text = readFileSync(file, 'utf8')
  writeFileSync(file, text.replace('"balance":', '"balance":1'))
  await tab(page, 'Players and data').check()
  await button(page, 'Import…').click()
  await expect(page.getByRole('dialog')).toContainText('The balance of player 1 is not')
  await button(page, 'Got it').click()

  writeFileSync(file, text)
  await button(page, 'Import…').click()
  await expect(page.getByRole('dialog').getByRole('row', { name: /^Player/ })).toHaveText([/300$/, /20\s*0$/])
  await expectAccessible(page)
  await button(page, 'Replace and import').click()
  await expect(page.getByText('Imported.')).toBeVisible()
  await tab(page, 'Slots').check()
  await expect(figure(page, 'Spins')).toHaveText('300')
  expect(app.read('profile')).toEqual(profile)
  expect(readdirSync(join(app.folder, 'backups')).sort().join()).toMatch(/before-reset.*before-import/)
})
