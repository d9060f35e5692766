import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { lifetime } from '../../bench/lifetime'
import { addDays, localDate } from '../../src/shared/platform/dates'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { field, openLab } from './support/lab'
import { outOfReach, smallText } from './support/layout'
import { button, goTo } from './support/moves'
import { atRest } from './support/reels'
import { chooseInMenu, holdAnswers, holdTransfer, openStats, tab } from './support/stats'

const panel = (page, name) => page.getByRole('region', { name, exact: true })
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`)
const period = (page, name) => page.getByRole('radiogroup', { name: 'Period' }).getByRole('radio', { name })
const summary = (page) => page.getByRole('status')

async function gamesMeeting(app, filter) {
  return (await app.call('stats:history', { filter, offset: 0, limit: 0 })).value.total
}

test('a newcomer is shown what lies ahead, and no verdict on their first game', async ({ app }) => {
  const page = await app.launch()
  await goTo(page, 'Stats')
  await expect(summary(page)).toContainText('Welcome!')
  await expect(panel(page, 'The ladder')).toContainText('Khepri is a good first opponent')
  await expect(panel(page, 'Milestones').getByText('Not reached yet')).toHaveCount(15)
  await expectAccessible(page)
  await tab(page, 'Duel').check()
  await expect(page.getByRole('heading', { name: 'No duels yet' })).toBeVisible()

  const [you] = (await app.call('players:list')).value.all
  for (const id of ['expert', 'level-10']) {
    const seats = [
      { kind: 'person', id: you.id },
      { kind: 'bot', id },
    ]
    const dealt = await app.call('table:start', { game: 'duel', setup: { seats, first: 0, length: null } })
    const moved = await app.call('table:move', { table: 'duel', stamp: dealt.value.stamp, seat: 0, move: 3 })
    const ended = await app.call('table:resign', { table: 'duel', stamp: moved.value.table.stamp, seat: 0 })
    await app.call('table:leave', { table: 'duel', stamp: ended.value.stamp })
  }
  await goTo(page, 'Settings')
  await goTo(page, 'Stats')
  await expect(summary(page)).toHaveText('2 duels in all')
  await expect(panel(page, 'The ladder')).toContainText('still settling')
  await tab(page, 'Duel').check()
  await expect(panel(page, 'Was I unlucky?')).toContainText(/Too early to say\.\s*.* 30 duels: 28 more to go/)
  await expect(panel(page, 'Was I unlucky?')).not.toContainText('±')
  await expect(panel(page, 'Form')).toContainText('8 more to go')
  await expect(panel(page, 'Against each opponent').getByRole('row', { name: /Thoth/ })).toHaveText([
    /Thoth Expert and level 10\s*0\s*0\s*2\s*0%/,
  ])
  await tab(page, 'History').check()
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('Thoth · Expert and level 10')
  await expect(summary(page)).toHaveText('2 games found')
  await expect(page.getByRole('row', { name: /you resigned/ })).toHaveCount(2)
})

test('the overview leads to its games, and one period governs every tab', async ({ app }) => {
  // Each card game is played about every other day. The spins are 150, 100 and 50 days old.
  await lifetime(app.folder, { games: 150, spins: 3, days: 150, pool: 5 })
  const page = await app.launch()
  await goTo(page, 'Stats')
  await expect(summary(page)).toHaveText('75 duels, 75 rounds, 3 spins in all')
  await expect(page.getByRole('img', { name: /^Rating over time/ })).toBeVisible()
  await expect(panel(page, 'Milestones')).toContainText('First laurels')
  await expectAccessible(page)

  await test.step('a best and a milestone open their game, and get the focus back', async () => {
    for (const name of [/^Longest streak/, /^First laurels/]) {
      const opener = button(page, name).last()
      await opener.press('Enter')
      await button(page, /^Back/).press('Enter')
      await expect(opener).toBeFocused()
    }
  })

  await test.step('the calendar is one tab stop, and a day opens its games', async () => {
    const days = (await app.call('stats:overview', { period: 'all' })).value.days
    const focusedDate = () => page.evaluate(() => document.activeElement.dataset.date)
    await period(page, 'All time').press('Tab')
    expect(await focusedDate()).toBe(days.at(-1).date)
    await page.keyboard.press('ArrowLeft')
    const day = days.findLast(({ date }) => date <= addDays(days.at(-1).date, -7))
    expect(await focusedDate()).toBe(day.date)
    await page.keyboard.press('Tab')
    await expect(panel(page, 'Puzzle streak').getByRole('button').first()).toBeFocused()
    await page.keyboard.press('Shift+Tab')
    await page.keyboard.press('Home')
    expect(await focusedDate()).toBe(days[0].date)

    const { date, games } = days.find(({ games }) => games.duel > 0)
    await page.locator(`[data-date="${date}"]`).press('Enter')
    await expect(page.getByRole('grid')).toBeFocused()
    await expect(page.getByLabel('From')).toHaveValue(date)
    await expect(page.getByRole('row')).toHaveCount(1 + games.duel + games.blackjack)
  })

  await test.step('a late answer for another period is dropped', async () => {
    await tab(page, 'Duel').check()
    await expect(panel(page, 'Was I unlucky?')).toContainText('Chance alone usually stays within')
    const from = addDays(localDate(Date.now()), -29)
    const [duels, rounds] = await Promise.all(
      ['duel', 'blackjack'].map((game) => gamesMeeting(app, { game, from })),
    )
    const release = await holdAnswers(app, 'stats:game', 'week')
    await period(page, 'Week').check()
    await period(page, 'Month').check()
    await expect(figure(page, 'Duels')).toHaveText(String(duels))
    await release()
    await expect(figure(page, 'Duels')).toHaveText(String(duels))
    await expect(panel(page, 'Was I unlucky?')).toContainText(`${30 - duels} more to go`)
    await expectAccessible(page)

    await tab(page, 'Blackjack').check()
    await expect(figure(page, 'Rounds')).toHaveText(String(rounds))
    await tab(page, 'Overview').check()
    await expect(summary(page)).toHaveText(`${duels} duels, ${rounds} rounds in the last 30 days`)
    await tab(page, 'Slots').check()
    await expect(page.getByRole('heading', { name: 'Nothing played in the last 30 days' })).toBeVisible()
    await button(page, 'Show all time').click()
    await expect(figure(page, 'Staked')).toHaveText('3.00')
    await expect(panel(page, 'Your own RTP')).toContainText('997 more spins to go')
  })

  await test.step('every tab fits the smallest window', async () => {
    await app.resize(832, 440)
    for (const [name, last] of [
      ['History', 'Luck is counted'],
      ['Slots', 'Features and prizes'],
      ['Duel', 'Margins'],
      ['Overview', 'Milestones'],
    ]) {
      await tab(page, name).check()
      await page.getByText(last).first().waitFor({ state: 'attached' })
      expect([...(await smallText(page)), ...(await outOfReach(page))]).toEqual([])
    }
  })

  await button(page, 'Practise it: Duel').click()
  await expect(page.getByText('From your own game').first()).toBeVisible()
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

test('an export or an import shows its progress, holds play, and can be cancelled', async ({ app }) => {
  await lifetime(app.folder, { games: 20, spins: 3, pool: 2 })
  const page = await app.launch()
  const file = join(app.folder, 'export.json')
  await app.answerDialogs(file)
  await goTo(page, 'Settings')

  let resume = await holdTransfer(app)
  await button(page, 'Export…').press('Enter')
  await expect(page.getByRole('progressbar', { name: 'Exporting…' })).toContainText(/Games: \d+ of \d+/)
  await button(page, 'Cancel').press('Enter')
  await expect(page.getByRole('dialog')).toContainText('Stopping…')
  await resume()
  await expect(page.getByText('Cancelled.')).toBeVisible()
  await expect(button(page, 'Export…')).toBeFocused()
  expect(existsSync(file)).toBe(false)

  await button(page, 'Export…').click()
  await expect(page.getByText(`Saved to ${file}`)).toBeVisible()
  await app.call('stats:reset', { parts: ['duel', 'slots'] })
  await button(page, 'Import…').click()
  await button(page, 'Add the games').waitFor()
  resume = await holdTransfer(app)
  await button(page, 'Add the games').click()
  const dialog = page.getByRole('dialog', { name: 'Importing…' })
  await expect(dialog).toContainText(/: \d+ of \d+/)

  await chooseInMenu(app, 'Slots')
  await atRest(page)
  await page.mouse.click(5, 5)
  for (const key of ['Escape', 'Escape', 'Space']) await page.keyboard.press(key)
  await expect(dialog).toContainText(/: \d+ of \d+/)
  expect((await app.call('stats:open')).value.wallet.spins).toBe(0)

  await resume()
  await expect(page.getByText('Imported.')).toBeVisible()
  await expect(dialog).toBeHidden()
  await expect(page.getByRole('main', { name: 'Settings' })).toBeVisible()
  expect(await gamesMeeting(app, { game: 'duel' })).toBe(10)
})

test('a lifetime is exported, reset and imported again, and another is added to it once', async ({ app }) => {
  await lifetime(app.folder, { games: 40, spins: 300, pool: 5 })
  const page = await app.launch()
  const file = join(app.folder, 'export.json')
  await app.answerDialogs(file)
  await openStats(page, 'Slots')
  await expect(figure(page, 'Staked')).toHaveText('300.00')
  await expectAccessible(page)
  await button(page, /^Replay/)
    .first()
    .click()
  await button(page.getByRole('dialog'), 'Close').first().click()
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
  await expect(page.getByRole('radio', { name: /^Add/ })).toBeChecked()
  await expect(page.getByRole('dialog')).toContainText('games are here already')
  await page.keyboard.press('ArrowRight')
  const rows = page.getByRole('dialog').getByRole('row', { name: /^Player/ })
  await expect(rows).toHaveText([/300$/, /20\s*0$/])
  await button(page, 'Replace and import').click()
  await expect(page.getByText('Imported.')).toBeVisible()
  await tab(page, 'Slots').check()
  await expect(figure(page, 'Spins')).toHaveText('300')
  expect(readdirSync(join(app.folder, 'backups')).sort().join()).toMatch(/before-reset.*before-import/)

  const elsewhere = join(app.folder, 'elsewhere')
  mkdirSync(elsewhere)
  await lifetime(elsewhere, { games: 6, spins: 2, pool: 2, seed: 2 })
  await app.answerDialogs(join(elsewhere, 'profile.json'))
  await tab(page, 'Players and data').check()
  await button(page, 'Import…').click()
  await expect(rows).toHaveText([/3\s*3$/])
  await expect(page.getByRole('dialog')).toContainText('the file’s spins are left out')
  await expectAccessible(page)
  const declined = await holdAnswers(app, 'data:decline')
  await page.keyboard.press('Escape')
  await declined()
  expect(await gamesMeeting(app, {})).toBe(40)

  await button(page, 'Import…').click()
  await button(page, 'Add the games').click()
  await tab(page, 'Overview').check()
  await expect(summary(page)).toHaveText('23 duels, 23 rounds, 300 spins in all')
  await tab(page, 'Players and data').check()
  await button(page, 'Import…').click()
  await expect(rows).toHaveText([/0\s*0$/])
})
