import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { code, playContest, problems, stopBotClock, writeBot } from './support/arena'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, goTo } from './support/moves'
import { openStats } from './support/stats'

const BOLD = "export const move = ({ points }) => (points < 17 ? 'hit' : 'stand')"
const FAULTY = `export function move(state) {
  console.log('<b>at</b>', state.points)
  if (state.points === 20) return state.no.such
  return 'stand'
}`

const pathOf = (app, name, game = 'blackjack') => join(app.folder, 'bots', game, name)
const textOf = (path) => readFileSync(path, 'utf8')

/** File modes do not stop root, so this makes the rename that ends each write fail. */
function failBotWrites(app, failing) {
  return app.electron.evaluate((_, failing) => {
    const fs = process.getBuiltinModule('fs')
    const rename = (globalThis.realRename ??= fs.renameSync)
    fs.renameSync = (from, to) => {
      if (failing && to.endsWith('.js')) throw new Error('The disk is full')
      rename(from, to)
    }
    process.getBuiltinModule('module').syncBuiltinESMExports()
  }, failing)
}

test('a first bot is fixed at the line of its error, beats Medium, and is saved as the window closes', async ({
  app,
}) => {
  const page = await app.launch()
  await stopBotClock(app)
  await goTo(page, 'Arena')
  await page.getByRole('radio', { name: 'Duel' }).check()
  await expect(code(page)).toContainText('A duel bot')
  await expect(page.locator('.cm-scroller')).toHaveCSS('display', 'flex')

  await writeBot(page, 'export function move() {\n  return +* 1\n}')
  await expect(problems(page)).toContainText('Line 2')
  await expect(page.locator('.cm-lintRange-error')).toHaveText('return +* 1')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Tab')
  await expect(button(page, 'Line 2')).toBeFocused()

  await writeBot(
    page,
    "export const move = ({ hand, role }) => hand.at(role === 'attack' ? -1 : hand.length / 2)",
  )
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('region', { name: 'Try it' })).toContainText(
    'my-bot.js is stronger than Medium',
  )
  await expectAccessible(page)

  await writeBot(page, '// last words')
  await app.quit()
  expect(textOf(pathOf(app, 'my-bot.js', 'duel'))).toBe('// last words')
})

test('no text is lost to another editor, a failed write or a deletion', async ({ app }) => {
  const page = await app.launch()
  await goTo(page, 'Arena')
  await expect(code(page)).toContainText('STAND_ON')
  writeFileSync(pathOf(app, 'my-bot.js'), '\ufeff// outside\r\n')
  await expect(code(page)).toHaveText('// outside')

  await failBotWrites(app, true)
  await writeBot(page, '// mine')
  await expect(page.getByRole('region', { name: 'Editor' })).toContainText('Not saved')
  writeFileSync(pathOf(app, 'my-bot.js'), '// theirs')
  await failBotWrites(app, false)
  await goTo(page, 'Settings')
  await goTo(page, 'Arena')
  await expect(page.getByText('Both versions are kept')).toBeVisible()
  expect(['my-bot.js', 'my-bot (2).js'].map((name) => textOf(pathOf(app, name)))).toEqual([
    '// theirs',
    '// mine',
  ])

  await button(page, 'Delete').click()
  await button(page.getByRole('dialog'), 'Delete').click()
  await expect(code(page)).toHaveText('// theirs')
  await page.getByText('Deleted', { exact: true }).click()
  await button(page, 'Restore my-bot (2).js').click()
  await expect(code(page)).toHaveText('// mine')

  const outside = join(app.folder, 'Мой бот.ts')
  await app.answerDialogs(outside)
  await button(page, 'Export…').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  await button(page, 'Import…').click()
  await expect(page.getByRole('textbox', { name: 'Code of Мой бот.ts' })).toHaveText('// mine')
})

test('each bot that cannot be saved is marked and named, and an undone edit is not exported', async ({
  app,
}) => {
  mkdirSync(pathOf(app, ''), { recursive: true })
  for (const name of ['a.js', 'b.js']) writeFileSync(pathOf(app, name), `// good ${name}`)
  const page = await app.launch()
  // Electron handles a cancelled close itself, and Playwright must not.
  page.on('dialog', () => {})
  await goTo(page, 'Arena')
  await failBotWrites(app, true)
  const list = page.getByRole('list', { name: 'Your bots' })
  const open = async (name) => {
    await list.getByTitle(name).click()
    await expect(page.getByRole('heading', { name })).toBeVisible()
  }
  for (const name of ['a.js', 'b.js']) {
    await open(name)
    await writeBot(page, '// oops')
    await expect(list.getByTitle(name)).toContainText('Not saved')
  }
  await expectAccessible(page)
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect(page.getByText('not saved: a.js (Blackjack), b.js (Blackjack).')).toBeVisible()

  for (const name of ['a.js', 'b.js']) {
    await open(name)
    await code(page).press('ControlOrMeta+z')
    await expect(list.getByTitle(name)).toHaveText(name)
  }
  await failBotWrites(app, false)
  const exported = join(app.folder, 'export.json')
  await app.answerDialogs(exported)
  await app.call('data:export')
  expect(textOf(exported)).toContain('// good a.js')
  expect(textOf(exported)).not.toContain('oops')
})

test(
  'a tournament is exported, its faults lead to the table and the line, and another is stopped',
  { tag: '@slow' },
  async ({ app }) => {
    mkdirSync(pathOf(app, ''), { recursive: true })
    writeFileSync(pathOf(app, 'bold.js'), BOLD)
    writeFileSync(pathOf(app, 'faulty.js'), FAULTY)
    const page = await app.launch()
    await stopBotClock(app)
    await goTo(page, 'Arena')
    await playContest(page, ['faulty.js'], 500)
    await expect(page.getByRole('region', { name: 'Cross table' }).getByRole('button')).toHaveCount(6)
    await expectAccessible(page)

    const exported = join(app.folder, 'export')
    await app.answerDialogs(exported)
    await button(page, 'Export…').click()
    await button(page, 'JSON').click()
    await expect(page.getByText('Saved to')).toBeVisible()
    expect(JSON.parse(textOf(exported)).matches.map(({ faults }) => faults)).toEqual([
      [0, 11],
      [0, 0],
      [11, 0],
    ])
    await button(page, 'Export…').click()
    await button(page, 'Standings CSV').click()
    await expect.poll(() => textOf(exported)).toContain('3,faulty.js,0,')

    await button(page, 'faulty.js: 22 faults').click()
    await expect(page.getByRole('region', { name: 'Faults' }).getByRole('listitem')).toHaveText([/22 times/])
    await button(page.getByRole('region', { name: 'Its matches' }), /^bold/).click()
    await expect(page.getByRole('list', { name: 'Log' })).toContainText('<b>at</b>')
    await expect(page.getByRole('region', { name: 'Faults' })).toContainText('"points":20')
    await expectAccessible(page)
    const replay = button(page, /^Replay game/).last()
    await replay.click()
    await button(page, /^Back/).click()
    await expect(replay).toBeFocused()
    await expect(replay).toBeInViewport()
    await button(page, 'Line 3').first().click()
    await expect(page.locator('.cm-activeLine .cm-lintRange-error')).toContainText('state.no.such')

    await page.getByRole('radio', { name: 'Contests' }).check()
    await playContest(page, [], 1_000_000_000)
    await goTo(page, 'Settings')
    await goTo(page, 'Arena')
    await expect(page.getByRole('progressbar')).toBeVisible()
    await button(page, 'Stop').click()
    await expect(page.getByRole('region', { name: 'Standings' })).toBeVisible()
  },
)

test(
  'results and the selection follow a renamed bot, and the set-up drops it once it is deleted',
  { tag: '@slow' },
  async ({ app }) => {
    const page = await app.launch()
    await goTo(page, 'Arena')
    await playContest(page, ['Easy'], 10)
    await expect(page.getByRole('table').first()).toContainText('my-bot.js')
    const { active } = (await app.call('app:state')).value.players
    const seats = [
      { kind: 'person', id: active },
      { kind: 'script', id: 'my-bot.js' },
    ]
    const dealt = await app.call('table:start', { game: 'blackjack', setup: { seats, first: 0, length: 3 } })
    const resigned = await app.call('table:resign', { table: 'blackjack', stamp: dealt.value.stamp, seat: 0 })
    await app.call('table:leave', { table: 'blackjack', stamp: resigned.value.stamp })

    await page.getByRole('radio', { name: 'Workshop' }).check()
    await button(page, /^Rename/).click()
    await page.getByRole('dialog').getByRole('textbox').fill('inside')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { name: 'inside.js' })).toBeVisible()
    renameSync(pathOf(app, 'inside.js'), pathOf(app, 'outside.js'))
    await expect(page.getByRole('heading', { name: 'outside.js' })).toBeVisible()

    await page.getByRole('radio', { name: 'Contests' }).check()
    await expect(page.getByRole('checkbox', { name: 'outside.js' })).toBeChecked()
    await expect(page.getByRole('table').first()).toContainText('outside.js')
    const csv = join(app.folder, 'standings.csv')
    await app.answerDialogs(csv)
    const [{ id }] = (await app.call('arena:contests', { game: 'blackjack' })).value
    await app.call('arena:export', { id, as: 'standings' })
    expect(textOf(csv)).toContain('outside.js')

    const secondSeat = page.getByRole('group', { name: 'Second seat' })
    await goTo(page, 'Blackjack')
    await expect(secondSeat.getByRole('heading')).toHaveText('outside.js')
    await goTo(page, 'Settings')
    await app.call('arena:remove', { game: 'blackjack', name: 'outside.js' })
    await goTo(page, 'Blackjack')
    await expect(secondSeat.getByRole('heading')).toHaveText('Sobek')
    await openStats(page, 'Blackjack')
    await expect(page.getByRole('region', { name: 'Against each opponent' })).toContainText(
      'outside.js (deleted)',
    )
  },
)
