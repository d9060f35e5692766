import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { KEPT_DATA } from './support/kept-data'
import { nearlyWon, NEWCOMER } from './support/ladder'
import { button, goTo, playCards, result, seat, seatAt, seatNewPlayer, settled } from './support/moves'
import { openStats } from './support/stats'

const godLine = (page) => page.getByTestId('god-line')
const matchMe = (page) => page.getByRole('switch', { name: 'Match me' })
const opponent = (page) => seatAt(page, 1).getByRole('heading')

async function resign(page) {
  await button(page, 'Resign').click()
  await button(page.getByRole('dialog'), 'Resign').click()
}

test('Match me follows a newcomer through rematches, until they pick a level', async ({ app }) => {
  const page = await app.launch({ settings: NEWCOMER })
  await expect(matchMe(page)).toBeChecked()
  await expect(opponent(page)).toHaveText('Khepri')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(godLine(page)).toContainText('I roll the sun')
  await playCards(page, [0])
  await resign(page)
  await expect(result(page)).toContainText(/Slow and steady.*Your rating falls by \d+ to/s)
  await expect(button(page, 'Play Heqet')).toBeVisible()
  await page.keyboard.press('r')
  await expect(godLine(page)).toContainText('My first duel too')

  await playCards(page, [0])
  await resign(page)
  await button(result(page), 'Level 9, Ra').click()
  await playCards(page, [0])
  await resign(page)
  await expect(matchMe(page)).not.toBeChecked()
  await expect(button(page, 'Rematch')).toBeVisible()
  expect(app.games().map(({ opponent }) => opponent.id)).toEqual(['level-2', 'level-1', 'level-9'])

  // A guest is matched by their own rating, and leaves the host's choice alone.
  await button(page, 'Change players').click()
  await expect(opponent(page)).toHaveText('Ra')
  await seatNewPlayer(page, 'Nefer')
  await seat(page, 0, 'Level 5, Serqet')
  await matchMe(page).check()
  await expect(seatAt(page, 0).getByRole('heading')).toHaveText('Khepri')
  expect(app.read('profile').players.map(({ preferences }) => preferences.duel.bot)).toEqual(['level-9', ''])
})

test('a first win is marked, outlasts a crash, and goes with a reset', async ({ app }) => {
  await app.launch({ settings: NEWCOMER })
  let page = await nearlyWon(app, 'level-4')
  await expect(godLine(page)).toHaveText('That left a crack.')
  await playCards(page, [5])
  await expect(result(page)).toContainText(
    /You win\s*by 27 points\s*Penalty points taken: Player 0 · Khnum 27/,
  )
  await expect(result(page)).toContainText('First win over Khnum! That’s 1 of 10 gods.')
  await expectAccessible(page)

  page = await app.restart()
  await expect(button(page, 'Level 4, Khnum, beaten')).toBeVisible()
  await goTo(page, 'Stats')
  const rating = page.getByRole('region', { name: 'Rating' })
  await expect(rating).toContainText(/1,\d{3}\s*give or take \d+ points/)
  await expect(page.getByRole('region', { name: 'The ladder' })).toContainText('You have beaten 1 of 10 gods')

  await app.call('stats:reset', { parts: ['duel'] })
  await goTo(page, 'Duel')
  await expect(button(page, 'Level 4, Khnum')).toBeVisible()
  await expect(button(page, 'Play Khepri')).toBeVisible()
})

test('the guide leads to Match me, the gods can be silenced, and the coach costs the rating', async ({
  app,
}) => {
  const page = await app.launch({ settings: NEWCOMER })
  await goTo(page, 'Settings')
  await page.getByRole('switch', { name: 'The gods talk' }).uncheck()
  await button(page, 'Teach me the duel').click()
  await playCards(page, [...Array(12).keys()])
  await button(page, 'Play for real').click()
  await expect(page.getByRole('group', { name: 'Khepri' })).toBeVisible()
  await settled(page)
  await expect(godLine(page)).toHaveCount(0)
  await page.getByRole('switch', { name: 'Coach' }).check()
  await expect.poll(() => app.read('profile').players[0].tables.duel.coached[0]).toBe(true)
  await playCards(page, [0])
  await resign(page)
  await expect(result(page)).toContainText('Not rated')
  await expect(result(page)).not.toContainText('Slow and steady')
  await expect(matchMe(page)).toBeChecked()
})

test('old records against Custom still show', async ({ app }) => {
  cpSync(join(KEPT_DATA, 'v1'), app.folder, { recursive: true })
  const page = await app.launch()
  await openStats(page, 'Duel')
  await expect(page.getByRole('row', { name: /Sphinx.*Custom 70%/ })).toBeAttached()
})
