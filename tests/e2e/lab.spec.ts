import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readXlsx } from 'hucre/xlsx'
import { ROOT } from './support/app'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { exactRtp, field, openLab, runStatus, startSimulation } from './support/lab'
import { button, goTo } from './support/moves'
import { atRest, meter, spin } from './support/reels'

const SHIPPED_TEXT = readFileSync(join(ROOT, 'resources/machine.json'), 'utf8')
const SHIPPED = JSON.parse(SHIPPED_TEXT)

function slots(...args) {
  return execFileSync(process.execPath, [join(ROOT, 'bin/parlour.js'), 'slots', ...args], {
    encoding: 'utf8',
  })
}

const tile = (page, name) => page.getByRole('term').getByText(name, { exact: true }).locator('+ dd')
const liveThreads = (app) => app.electron.evaluate(() => process.report.getReport().workers.length)

test(
  'the odds follow edits, which survive a kill, and the chest balances them or says why not',
  { tag: '@slow' },
  async ({ app }) => {
    let page = await app.launch()
    await openLab(page)
    await expect(exactRtp(page)).toHaveText('96.00%')
    await expect(page.getByRole('region', { name: 'The reach of luck' })).toContainText('95.38% – 96.62%')
    await expectAccessible(page)

    // Wings return 8.36% when they pay 5, so half as much again adds 4.18 points.
    await openLab(page, 'Reels and pays')
    await field(page, 'Wings: Pays').fill('7,5')
    await expect(exactRtp(page)).toContainText('100.18%')
    await expect(page.getByRole('region', { name: 'Exact odds' })).toContainText('96.00% →')

    await field(page, 'Jug: Base game, Middle column').fill('-4')
    await expect(field(page, 'Jug: Base game, Middle column')).toHaveAccessibleDescription(
      'Must not be negative',
    )
    await expect(button(page, 'Try it on the reels')).toBeDisabled()
    await expectAccessible(page)
    await field(page, 'Name of the machine').fill('Mine')
    await expect.poll(() => app.read('lab').draft.name).toBe('Mine')

    page = await app.restart()
    await openLab(page)
    await button(page, '1 problem to mend').click()
    await expect(field(page, 'Jug: Base game, Middle column')).toBeFocused()
    await page.keyboard.type('1050')
    await expect(exactRtp(page)).toContainText('100.18%')

    await field(page, 'Target RTP').fill('80')
    await button(page, 'Balance').click()
    await expect(page.getByRole('dialog').getByRole('row', { name: /^0\.3 / })).toContainText('Pays too much')
    await button(page, 'Got it').click()
    await field(page, 'Target RTP').fill('99,5')
    await button(page, 'Balance').click()
    await openLab(page, 'Coins and bets')
    await expect(page.getByRole('cell', { name: '99.50%' })).toHaveCount(6)
    await expectAccessible(page)

    await field(page, 'One chance for all bets').fill('10')
    await expect(field(page, 'Bet 1: Chest chance per bonus')).toHaveValue('10')
    await button(page, 'Add a bet').click()
    await page.keyboard.type('2')
    await expect(field(page, 'Bet 7')).toHaveAccessibleDescription('The bet 2 is listed twice')
    await button(page, 'Remove: Bet 4').click()
    await expect
      .poll(() => app.read('lab').draft.bets)
      .toEqual([0.3, 0.5, 1, 3, 5, 2].map((bet) => ({ bet, chestChance: 0.1 })))

    await button(page, 'Reset').click()
    await button(page.getByRole('dialog'), 'Reset').click()
    await expect(exactRtp(page)).toHaveText('96.00%')
    expect(app.read('lab').draft).toEqual(SHIPPED)
  },
)

test('machines are imported and exported, and a bad file changes nothing', async ({ app }) => {
  const page = await app.launch()
  const dialog = page.getByRole('dialog')
  const file = join(app.folder, 'mine.json')
  const importing = async (contents) => {
    writeFileSync(file, contents)
    await app.answerDialogs(file)
    await button(page, 'Import…').click()
  }
  const richer = { ...SHIPPED, name: 'Крылья', pays: { ...SHIPPED.pays, WINGS: 7.5 } }
  await openLab(page)

  await importing(JSON.stringify({ ...SHIPPED, name: 'Plain' }))
  await expect(field(page, 'Name of the machine')).toHaveValue('Plain')

  await field(page, 'Name of the machine').fill('Edited')
  for (const [contents, complaint] of [
    [SHIPPED_TEXT.replace('"WINGS"', '"WNGS"'), /pays\.WNGS\s*An unknown key/],
    [SHIPPED_TEXT.replace('"BONUS"', '"RA"'), /base\.outer\.RA\s*Ra lands only in the middle/],
    [SHIPPED_TEXT.slice(0, 100), 'Not valid JSON'],
    [SHIPPED_TEXT + ' '.repeat(2 ** 20), '1 MB at most'],
  ]) {
    await importing(contents)
    await expect(dialog).toContainText(complaint)
    await page.keyboard.press('Escape')
  }

  const fromWindows = `\uFEFF// Mine\r\n${JSON.stringify(richer, null, '\t').replaceAll('\n', '\r\n')}`
  await importing(fromWindows)
  await button(dialog, 'Cancel').click()
  expect(app.read('lab').draft).toEqual({ ...SHIPPED, name: 'Edited' })
  await importing(fromWindows)
  await button(dialog, 'Replace').click()
  await expect(exactRtp(page)).toContainText('100.18%')

  const [machine, sheet] = ['out.json', 'out.csv'].map((name) => join(app.folder, name))
  for (const [path, action] of [
    [machine, 'Export…'],
    [sheet, 'Export as CSV…'],
  ]) {
    await app.answerDialogs(path)
    await button(page, action).click()
    await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
  }
  expect(JSON.parse(readFileSync(machine, 'utf8'))).toEqual(richer)
  const cells = (csv) => csv.split(/,|\r\n/).map((cell) => (isNaN(+cell) ? cell : (+cell).toPrecision(9)))
  expect(cells(readFileSync(sheet, 'utf8'))).toEqual(cells(slots('odds', '--csv', '--machine', machine)))
})

test(
  'a simulation matches the command line, continues on other screens, and ends its threads when stopped',
  { tag: '@slow' },
  async ({ app }) => {
    const page = await app.launch()
    const expected = JSON.parse(slots('simulate', '--spins', '1200000', '--seed', '7', '--json'))

    await startSimulation(page, { spins: '1,200,000', seed: 7 })
    await expect(runStatus(page)).toContainText('1,200,000 spins in')
    await expect(tile(page, 'Total Bet')).toHaveText('6,000,000')
    await expect(tile(page, 'Total Win')).toHaveText(expected.totalWin.toLocaleString('en'))
    await expect(tile(page, 'Hit Rate')).toHaveText(`${(expected.hitRate * 100).toFixed(2)}%`)
    await expect(tile(page, 'RTP')).toHaveText(`${(expected.rtp * 100).toFixed(2)}%`)
    const misses = `No win: ${(100 - expected.hitRate * 100).toFixed(2)}%`
    await expect(page.getByRole('img', { name: misses })).toBeVisible()
    await expectAccessible(page)

    await startSimulation(page, { spins: 10, seed: 7 })
    await expect(page.getByText(/side the sampled band/)).toBeVisible()

    for (const [spins, complaint] of [
      ['0', 'Must be at least 1'],
      ['abc', 'Must be a number'],
      ['2.5', 'Must be a whole number'],
    ]) {
      await field(page, 'Spins').fill(spins)
      await expect(field(page, 'Spins')).toHaveAccessibleDescription(complaint)
      await expect(button(page, 'Run')).toBeDisabled()
    }

    await startSimulation(page, { spins: '1e10', threads: 1 })
    await expect(runStatus(page)).toContainText('of 10,000,000,000 spins')
    const busy = await liveThreads(app)
    await goTo(page, 'Settings')
    await goTo(page, 'Lab')
    const done = () => page.getByRole('progressbar').evaluate((bar) => bar.value)
    await expect.poll(done).toBeGreaterThan(await done())
    await button(page, 'Stop').click()
    await expect(runStatus(page)).toContainText('Stopped after')
    await expect.poll(() => liveThreads(app)).toBe(busy - 1)
  },
)

test('edits are pasted, undone and compared with a pinned version', async ({ app }) => {
  let page = await app.launch()
  const draft = () => app.read('lab').draft
  const pasteInto = async (name, text) => {
    await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
    await field(page, name).click()
    await page.keyboard.press('ControlOrMeta+v')
  }
  await openLab(page, 'Reels and pays')
  await field(page, 'Wings: Pays').click()
  await page.keyboard.type('7.5')
  await expect(exactRtp(page)).toContainText('100.18%')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(field(page, 'Wings: Pays')).toHaveValue('5')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await button(page, 'Pin').click()
  await expect(exactRtp(page)).toHaveText('100.18%')

  await button(page, 'Balance').click()
  await expect(exactRtp(page)).toContainText(/100\.18% →\s*96\.00%/)
  await button(page, 'Undo').click()
  await expect.poll(() => draft().bets).toEqual(SHIPPED.bets)

  await pasteInto('Jug: Base game, Outer columns', 'Weight\r\n1,200\r\n\r\n#REF!\r\n')
  await expect(page.getByRole('alert')).toContainText('Nothing was pasted. Row 4 has “#REF!”')
  await pasteInto('Jug: Base game, Outer columns', 'Weight\r\n1,200\r\n\r\n55\r\n')
  const { EYE, ...withoutEye } = SHIPPED.base.outer
  await expect.poll(() => draft().base.outer).toEqual({ ...withoutEye, JUG: 1200, PYRAMID: 55 })
  await page.keyboard.press('ControlOrMeta+z')
  await expect(field(page, 'Eye: Base game, Outer columns')).toHaveValue(String(EYE))
  await pasteInto('Eye: Base game, Outer columns', '900\r\n')
  await expect.poll(() => draft().base.outer).toEqual({ ...SHIPPED.base.outer, EYE: 900 })
  await openLab(page, 'Coins and bets')
  await pasteInto('Coin 7: Value', '5\t4\n9\t1')
  await expect(field(page, 'Coin 8: Value')).toHaveValue('9')
  await expect.poll(() => draft().bonusValues).toHaveLength(8)

  page = await app.restart()
  await openLab(page)
  await expect(exactRtp(page)).toContainText('100.18% →')
  await button(page, 'Go back to it').click()
  await expect(exactRtp(page)).toHaveText('100.18%')
  await button(page, 'Unpin').click()
  await expect(exactRtp(page)).toContainText('96.00% →')
})

test(
  'sessions match the command line and can be stopped, and practice skips ahead',
  { tag: '@slow' },
  async ({ app }) => {
    const page = await app.launch()
    const plan = '--bankroll 250 --bet 5 --spins 500 --sessions 2000 --seed 3 --json'
    const expected = JSON.parse(slots('sessions', ...plan.split(' ')))
    await openLab(page, 'Sessions')
    await field(page, 'Sessions').fill('2,000')
    await field(page, 'Seed').fill('3')
    await button(page, 'Run').click()
    await expect(runStatus(page)).toContainText('Sampled from 2,000 sessions')
    await expect(tile(page, 'Goes bust')).toHaveText(`${(expected.bustChance * 100).toFixed(2)}%`)
    await expect(tile(page, 'Median length')).toHaveText(`${expected.medianLength} spins`)
    await expectAccessible(page)
    await field(page, 'Sessions').fill('1e7')
    await button(page, 'Run').click()
    await expect(runStatus(page)).toContainText('of 10,000,000 sessions')
    await button(page, 'Stop').click()
    await expect(runStatus(page)).toContainText('Stopped after')
    await expect(tile(page, 'Longest dry run')).toContainText('spins')

    await openLab(page)
    await field(page, 'Spins').fill('10')
    await expect(page.getByRole('region', { name: 'The reach of luck' })).toContainText(
      'Sampled from 100,000 runs',
    )
    const workbook = join(app.folder, 'par.xlsx')
    await app.answerDialogs(workbook)
    await button(page, 'PAR sheet…').click()
    await expect(page.getByText(`Saved to ${workbook}`)).toBeVisible()
    expect((await readXlsx(readFileSync(workbook))).sheets[0].rows[0][0]).toBe(SHIPPED.name)

    await button(page, 'Try it on the reels').click()
    await expect(meter(page, 'Bet')).toHaveText('5.00')
    await button(page, 'Rules').click()
    await expect(page.getByRole('dialog')).toContainText(
      /your 1,000\.00 credits typically last about [34],\d00 spins/,
    )
    await page.keyboard.press('Escape')
    // The button keeps the keyboard's focus, and yet the key reaches the doors.
    await button(page, 'Skip to the next Grand').press('Enter')
    await expect(button(page, 'Begin')).toBeFocused()
    await button(page, 'Rules').press('Enter')
    await page.keyboard.press('Escape')
    await expect(button(page, 'Begin')).toBeFocused()
    await page.keyboard.press('Space')
    await expect(button(page, 'Begin')).toBeHidden()
    await expect
      .poll(async () => (await app.call('slots:openPractice')).value.last?.holdAndWin.prizes)
      .toContain('GRAND')
  },
)

test('Enter in a field starts a simulation, and never stops one', async ({ app }) => {
  const page = await app.launch({ settings: { speed: 'normal' } })
  await openLab(page, 'Simulator')
  await field(page, 'Spins').fill('1e10')
  for (const name of ['Spins', 'Spins', 'Seed']) {
    await field(page, name).click()
    await page.keyboard.press('Enter', { delay: 100 })
    const done = () => page.getByRole('progressbar').evaluate((bar) => bar.value)
    await expect.poll(done).toBeGreaterThan(await done())
  }
  await button(page, 'Stop').press('Enter', { delay: 100 })
  await expect(runStatus(page)).toContainText('Stopped after')
})

test('a refused chance for all bets changes none, though its first digits were valid', async ({ app }) => {
  const page = await app.launch()
  const all = field(page, 'One chance for all bets')
  const chances = () => app.read('lab').draft.bets.map((bet) => bet.chestChance)
  const type = async (text) => {
    await field(page, 'Name of the machine').click()
    await all.click()
    await page.keyboard.press('ControlOrMeta+a')
    await page.keyboard.type(text, { delay: 100 })
  }
  await openLab(page, 'Coins and bets')

  await type('150')
  await expect(all).toHaveAccessibleDescription('Must be at most 100')
  await expect.poll(chances).toEqual(SHIPPED.bets.map((bet) => bet.chestChance))
  await expect(exactRtp(page)).toHaveText('96.00%')

  await type('12,5%')
  await expect.poll(chances).toEqual(Array(6).fill(0.125))
  await type('7x')
  await expect(all).toHaveAccessibleDescription('Must be a number')
  await expect.poll(chances).toEqual(Array(6).fill(0.125))
})

test('Reset asks only about edits that are in no file, after a restart too', async ({ app }) => {
  let page = await app.launch()
  await openLab(page)
  await field(page, 'Name of the machine').fill('Mine')
  await app.answerDialogs(join(app.folder, 'mine.json'))
  await button(page, 'Export…').click()
  await expect(page.getByRole('alert')).toContainText('Saved to')

  page = await app.restart()
  await openLab(page)
  await field(page, 'Name of the machine').fill('Mine, again')
  await button(page, 'Reset').click()
  await button(page.getByRole('dialog'), 'Cancel').click()
  await field(page, 'Name of the machine').fill('Mine')
  await button(page, 'Reset').click()
  await expect(field(page, 'Name of the machine')).toHaveValue(SHIPPED.name)
})

test('practice plays the edited machine, and touches no wallet or statistics', async ({ app }) => {
  // Only WILD lands, so all eight lines pay 10 bets on every spin.
  const base = { outer: { WILD: 1 }, middle: { WILD: 1 } }
  app.write('lab', { draft: { ...SHIPPED, base, bets: [{ bet: 2, chestChance: 0 }] } })
  const page = await app.launch()
  await goTo(page, 'Slots')
  await spin(page)
  const balance = await meter(page, 'Balance').textContent()
  const before = app.read('profile').players

  await openLab(page)
  await expect(exactRtp(page)).toContainText('8,000.00%')
  await button(page, 'Try it on the reels').click()
  await spin(page)
  await expect(meter(page, 'Balance')).toHaveText('1,158.00')
  await button(page, 'Back to the Lab').click()
  await expect(button(page, 'Try it on the reels')).toBeFocused()
  await expect(exactRtp(page)).toContainText('8,000.00%')

  await goTo(page, 'Slots')
  await atRest(page)
  await expect(meter(page, 'Balance')).toHaveText(balance)
  expect(app.read('profile').players).toEqual(before)
})

test('practice is kept through a visit to another screen, until the player goes back to the editor', async ({
  app,
}) => {
  // Only WILD lands, so every spin pays 80 bets.
  const base = { outer: { WILD: 1 }, middle: { WILD: 1 } }
  app.write('lab', { draft: { ...SHIPPED, base } })
  const page = await app.launch()
  const expectMeters = async (balance, bet) => {
    await expect(meter(page, 'Balance')).toHaveText(balance)
    await expect(meter(page, 'Bet')).toHaveText(bet)
  }
  const visit = async (screen) => {
    await goTo(page, screen)
    await expect(page.getByRole('main', { name: screen })).toBeVisible()
    await goTo(page, 'Lab')
  }

  await openLab(page)
  await button(page, '2').click()
  await button(page, 'Try it on the reels').click()
  await button(page, 'Spin').click()
  await expectMeters('1,158.00', '2.00')
  await atRest(page)
  await button(page, 'Raise the bet').click()

  for (const screen of ['Settings', 'Slots']) {
    await visit(screen)
    await expectMeters('1,158.00', '3.00')
  }
  await button(page, 'Spin').click()
  await expectMeters('1,395.00', '3.00')

  await button(page, 'Back to the Lab').click()
  await visit('Settings')
  await button(page, 'Try it on the reels').click()
  await expectMeters('1,000.00', '2.00')
})

test('on the smallest page, in Russian, no field of a run or its name is cut short', async ({ app }) => {
  const page = await app.launch({ settings: { language: 'ru' } })
  await app.resize(832, 440)
  await goTo(page, 'Расчёты')
  for (const tab of ['Симулятор', 'Сессии']) {
    await page.getByRole('radio', { name: tab }).check()
    await expect(field(page, 'Зерно')).toBeVisible()
    const cut = await page
      .locator('main form label :is(span, input)')
      .evaluateAll((all) =>
        all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.value ?? e.innerText),
      )
    expect(cut).toEqual([])
  }
})
