import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { lifetime } from '../../bench/lifetime'
import { localDate } from '../../src/shared/platform/dates'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, goTo } from './support/moves'
import { holdAnswers, openStats, tab } from './support/stats'

const list = (page) => page.getByRole('grid', { name: 'History' })
const rows = (page) => list(page).getByRole('rowgroup').getByRole('row')
const marked = (page) => list(page).getByRole('row', { selected: true })
const count = (page) => page.getByRole('status')
const choose = (page, name, option) => page.getByRole('combobox', { name }).selectOption(option)

/** The game of this number, counted from 1, is marked and wholly on screen. The header is row 1. */
async function expectMarked(page, number) {
  await expect(marked(page)).toHaveAttribute('aria-rowindex', String(number + 1))
  await expect(button(marked(page), /^(Review|Replay)/)).toBeInViewport({ ratio: 1 })
}

async function firstShown(page) {
  return Number(await rows(page).first().getAttribute('aria-rowindex')) - 1
}

test('the history is scrolled, filtered, starred, exported and returned to', async ({ app }) => {
  await lifetime(app.folder, { games: 400, spins: 0, pool: 6 })
  const page = await app.launch()
  const ask = async (filter, offset = 0) =>
    (await app.call('stats:history', { filter, offset, limit: 200 })).value
  await openStats(page, 'History')
  await expect(count(page)).toHaveText('400 games')
  await expectAccessible(page)

  await test.step('the keys reach the oldest game, whose review comes back to the same place', async () => {
    await list(page).press('End')
    await page.keyboard.press('ArrowUp')
    await expectMarked(page, 399)
    const [{ result, seat }] = (await ask({}, 398)).entries
    await expect(marked(page)).toContainText(`${result.points[seat]} : ${result.points[1 - seat]}`)
    const top = await firstShown(page)
    await page.keyboard.press('s')
    await expect(button(marked(page), 'Remove the star')).toBeVisible()
    await page.keyboard.press('Enter')
    await button(page, /^Back/).press('Enter')
    await expect(list(page)).toBeFocused()
    await expectMarked(page, 399)
    expect(await firstShown(page)).toBe(top)
    await page.keyboard.press('Home')
    await expectMarked(page, 1)
  })

  await test.step('stars', async () => {
    await button(rows(page).nth(2), 'Add a star').click()
    await page.keyboard.press('ArrowDown')
    await expectMarked(page, 4)
    await button(page, 'Starred').click()
    await expect(count(page)).toHaveText('2 games found')
    for (const left of [1, 0]) {
      await list(page).press('Space')
      await expect(rows(page)).toHaveCount(left)
    }
    await button(page, 'Show all games').press('Enter')
    await expect(list(page)).toBeFocused()
  })

  await test.step('filters add up, a late answer is dropped, and exports hold what is shown', async () => {
    const release = await holdAnswers(app, 'stats:history', 'losses')
    await choose(page, 'Result', 'Losses')
    await choose(page, 'Result', 'Wins')
    await choose(page, 'Game', 'Blackjack')
    const from = localDate(Date.now() - 20 * 86_400_000)
    await page.getByLabel('From').fill(from)
    await release()
    const { total } = await ask({ game: 'blackjack', outcome: 'wins', from })
    await expect(count(page)).toHaveText(`${total} games found`)
    await expect(rows(page).filter({ hasNotText: /Blackjack.*Win/s })).toHaveCount(0)

    const [csv, xlsx] = ['csv', 'xlsx'].map((format) => join(app.folder, `history.${format}`))
    for (const [file, name] of [
      [csv, 'Export as CSV'],
      [xlsx, 'Export for Excel'],
    ]) {
      await app.answerDialogs(file)
      await button(page, name).click()
      await expect(page.getByText(`Saved to ${file}`)).toBeVisible()
    }
    expect(readFileSync(csv, 'utf8').trim().split('\n').slice(1)).toEqual(
      Array(total).fill(expect.stringMatching(/,blackjack,.*,win,/)),
    )
    expect(readFileSync(xlsx, 'latin1')).toMatch(/^PK.*xl\/workbook\.xml/s)

    await page.getByLabel('To', { exact: true }).fill('2001-01-01')
    await expect(page.getByText('The first date is later than the second.')).toBeVisible()
    await button(page, 'Clear').click()
    await expect(count(page)).toHaveText('400 games')
  })

  await test.step('a million rows are taller than an element can be, and each is still reached', async () => {
    await app.electron.evaluate(({ ipcMain }) => {
      const answer = ipcMain._invokeHandlers.get('call')
      ipcMain._invokeHandlers.set('call', async (event, name, input, ...rest) => {
        if (name !== 'stats:history') return answer(event, name, input, ...rest)
        const reply = await answer(event, name, { ...input, offset: input.offset % 200 }, ...rest)
        return { ...reply, value: { ...reply.value, total: 1e6 } }
      })
    })
    await tab(page, 'Overview').check()
    await tab(page, 'History').check()
    await expect(count(page)).toHaveText('1,000,000 games')
    await list(page).press('End')
    await expectMarked(page, 1e6)
    const fitting = 1e6 - (await firstShown(page))
    await page.keyboard.press('PageUp')
    await expectMarked(page, 1e6 - fitting)

    await list(page).evaluate((grid) => (grid.scrollTop = (grid.scrollHeight - grid.clientHeight) / 2))
    await expect.poll(async () => Math.abs((await firstShown(page)) - 500_000)).toBeLessThan(20)
    const middle = await firstShown(page)
    await list(page).hover()
    await page.mouse.wheel(0, 3 * (await rows(page).first().boundingBox()).height)
    await expect.poll(() => firstShown(page)).toBe(middle + 3)
  })
})

test('the history follows a review, a rename, another player, an import and a reset', async ({ app }) => {
  const page = await app.launch()
  await openStats(page, 'History')
  await expect(page.getByRole('heading', { name: 'No finished games yet' })).toBeVisible()
  await goTo(page, 'Settings')
  await button(page, 'Add a player').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Боб')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Edit Боб')).toBeVisible()

  await test.step('a review arrives', async () => {
    // The review's question to its thread is kept back, so the game is first listed without one.
    await app.electron.evaluate(() => {
      const { prototype } = process.getBuiltinModule('worker_threads').Worker
      const { postMessage } = prototype
      const held = []
      prototype.postMessage = function (...message) {
        held.push(() => postMessage.apply(this, message))
      }
      globalThis.releaseReviews = () => {
        prototype.postMessage = postMessage
        for (const post of held) post()
      }
    })
    const seats = (await app.call('players:list')).value.all.map(({ id }) => ({ kind: 'person', id }))
    const dealt = await app.call('table:start', { game: 'duel', setup: { seats, first: 0, length: null } })
    let { stamp } = dealt.value
    for (const seat of [0, 1])
      stamp = (await app.call('table:move', { table: 'duel', stamp, seat, move: 11 * seat })).value.table
        .stamp
    await app.call('table:resign', { table: 'duel', stamp, seat: 1 })
    await openStats(page, 'History')
    await expect(rows(page)).toHaveText([/Боб.*Win\s*they resigned\s*0 : 0\s*—\s*—/s])
    await app.electron.evaluate(() => globalThis.releaseReviews())
    await expect(rows(page)).toHaveText([/0 : 0\s*\d+%\s*\S*\d\.\d\d/])
  })

  await test.step('a rename keeps the filter, and another player starts without it', async () => {
    await choose(page, 'Opponent', 'Боб · Head to head')
    await button(page, /Switch player/).click()
    await button(page, 'Edit Боб').click()
    await page.getByRole('textbox', { name: 'Name' }).fill('Борис')
    await page.keyboard.press('Enter')
    await expect(page.locator('select.set option:checked')).toHaveText('Борис · Head to head')
    await button(page.getByRole('dialog'), 'Борис').click()
    await expect(count(page)).toHaveText('1 game')
    await expect(rows(page)).toHaveText([/Player.*Loss\s*you resigned/s])
    await button(page, /Switch player/).click()
    await button(page.getByRole('dialog'), 'Player').click()
  })

  await test.step('a removed player keeps their name', async () => {
    await button(page, /Switch player/).click()
    await button(page, 'Remove Борис').click()
    await button(page, 'Remove').click()
    await expect(rows(page)).toHaveText([/Борис \(removed\)/])
    await expect(button(page, 'Add a player')).toBeFocused()
    await page.keyboard.press('Escape')
    await rows(page).getByText('Борис (removed)').dblclick()
    await expect(button(page, /^Back/)).toBeVisible()
    await expect(page.getByText('Борис (removed)').first()).toBeVisible()
    await page.keyboard.press('Escape')
  })

  await test.step('an import lands while the history is open', async () => {
    const elsewhere = join(app.folder, 'elsewhere')
    mkdirSync(elsewhere)
    await lifetime(elsewhere, { games: 8, spins: 0, pool: 2 })
    await app.answerDialogs(join(elsewhere, 'profile.json'))
    await tab(page, 'Players and data').check()
    await button(page, 'Import…').click()
    // The question covers the tabs, so the click is sent past it.
    await tab(page, 'History').dispatchEvent('click')
    await expect(count(page)).toHaveText('1 game')
    await button(page, 'Add the games').click()
    await expect(count(page)).toHaveText('9 games')
  })

  await test.step('a reset takes its games and the filter', async () => {
    await choose(page, 'Game', 'Duel')
    await tab(page, 'Players and data').check()
    await button(page, 'Reset…').click()
    await page.getByRole('checkbox', { name: /^Duel/ }).check()
    await button(page, 'Reset').click()
    await tab(page, 'History').check()
    await expect(count(page)).toHaveText('4 games')
  })
})

test('a lost file of the archive is told of, and the history says what only the totals have', async ({
  app,
}) => {
  const { players } = await lifetime(app.folder, { games: 6, spins: 0, pool: 1 })
  const [{ file }] = players[0].histories.duel.parts
  for (const ending of ['jsonl', 'index']) rmSync(join(app.folder, 'archive', `${file}.${ending}`))
  const page = await app.launch()
  await openStats(page, 'History')
  await expect(page.getByRole('alert')).toContainText('the history is short of 3 games')
  await expect(count(page)).toHaveText('3 games')
  await expect(page.getByText('Your totals also count 3 games')).toBeVisible()
})
