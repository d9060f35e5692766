import { CARDS_DEALT, DECK } from '../../src/main/blackjack/engine/rules'
import { sum } from '../../src/shared/platform/collections'
import { expectAccessible } from './support/axe'
import { switchCoachesOn } from './support/coach'
import { expect, test } from './support/fixtures'
import { button, goTo, playCards, prompt, seat, seatNewPlayer } from './support/moves'

const panel = (page, name) => page.getByRole('region', { name, exact: true })
const coachSwitch = (page) => page.getByRole('switch', { name: 'Coach' })
const tableOf = (app, id) => app.read('profile').players[0].tables[id]
const figures = (text) => text.match(/[+−]?\d+\.\d/g).map((figure) => Number(figure.replace('−', '-')))

async function expectSidePanelsToFit(page) {
  const details = page.getByRole('group', { name: 'Details' })
  expect(await details.evaluate((panels) => panels.scrollHeight - panels.clientHeight)).toBe(0)
}

async function expectPartsToAddUp(region) {
  const [before, after] = figures(await region.getByTestId('chances-change').innerText())
  const parts = figures((await region.getByRole('definition').allInnerTexts()).join(' '))
  expect(parts).toHaveLength(3)
  expect(parts[0] + parts[1] + parts[2]).toBeCloseTo(after - before)
}

test('a coached duel against Expert is reviewed, played on from, and forgotten', async ({ app }) => {
  const page = await app.launch()
  await app.resize(960, 600)
  await seat(page, 1, 'Expert')
  await button(page, 'Deal').click()
  await button(page, 'Your tells').click()
  await expect(page.getByText('Expert knows nothing about you yet')).toBeVisible()
  await button(page, 'Close').click()
  expect(tableOf(app, 'duel').coached).toEqual([false, false])

  await coachSwitch(page).check()
  await expect(page.getByTestId('chances')).toHaveText('51.4%')
  await expect(panel(page, 'Coach').getByRole('listitem')).toHaveCount(12)
  expect(tableOf(app, 'duel').coached).toEqual([true, false])
  await playCards(page, [5, 11, 10, 9, 8, 7, 6, 4, 3, 2])
  await expect(panel(page, 'Coach').getByRole('listitem')).toHaveCount(2)
  await expect(panel(page, 'Round 11 of 12').getByRole('listitem').last()).toBeInViewport()
  await expectSidePanelsToFit(page)
  await playCards(page, [1, 0])
  await expect(page.getByTestId('chances')).toHaveText(/^(0|50|100)\.0%$/)

  await button(page, 'Review').click()
  await expectPartsToAddUp(panel(page, 'Overall'))
  for (let round = 1; round <= 12; round++) {
    await page.keyboard.press('ArrowRight')
    await expectPartsToAddUp(panel(page, `Round ${round}`))
  }
  await button(page, 'Round 1: Blunder').click()
  await expect(panel(page, 'Round 1').getByRole('definition').first()).toHaveText('−25.9')
  await expectSidePanelsToFit(page)
  await expectAccessible(page)

  await button(page, /^Round 11:/).click()
  const { totals } = app.read('profile').players[0]
  await button(page, 'Play on from here').click()
  await playCards(page, [0, 1])
  expect(tableOf(app, 'practice')).toMatchObject({ inheritedMoves: 20, seats: [{}, { id: 'expert' }] })
  expect(app.read('profile').players[0].totals).toEqual(totals)
  await button(panel(page, 'Result'), 'Back').click()
  await expect(panel(page, 'Round 11')).toBeVisible()

  await page.keyboard.press('Escape')
  await button(page, 'Your tells').click()
  await expect(page.getByText('What Expert has learnt of you in 1 duel.')).toBeVisible()
  await button(page, 'Make it forget').click()
  expect(app.read('profile').players[0].habits.duel.duels).toBe(1)
  await button(page.getByRole('dialog', { name: 'Make Expert forget you?' }), 'Make it forget').click()
  await expect(page.getByText('Expert knows nothing about you yet')).toBeVisible()
  expect(app.read('profile').players[0].habits.duel).toBeUndefined()
})

test('in hotseat the coach gives no card away, and either seat can be reviewed', async ({ app }) => {
  const page = await app.launch()
  await seatNewPlayer(page, 'Nefer')
  await switchCoachesOn(app)
  await seat(page, 1, 'Nefer')
  const advice = []
  for (const attack of [0, 11]) {
    if (advice.length > 0) await button(page, 'New game').click()
    await button(page, 'Deal').click()
    await playCards(page, [attack])
    await expect(panel(page, 'Coach')).toContainText('Nefer’s chances')
    advice.push(await panel(page, 'Coach').innerHTML())
  }
  expect(advice[0]).toBe(advice[1])

  await button(page, /^Hand over/).click()
  await playCards(page, [4])
  await button(page, 'Resign').click()
  await button(page, 'Nefer resigns').click()
  await button(page, 'Review').click()
  await expect(page.getByTestId('chances-change')).toContainText('51.4% →')
  await page.getByRole('radio', { name: 'Nefer' }).check()
  await expect(page.getByTestId('chances-change')).toContainText('48.6% →')
  await page.keyboard.press('End')
  await expect(panel(page, 'Where it stopped')).toContainText('Nefer resigned.')
  await button(page, 'Play on from here').click()
  await expect(prompt(page)).toContainText('Choose your attack')
  expect(tableOf(app, 'practice').seats).toEqual([
    { kind: 'bot', id: 'expert' },
    tableOf(app, 'duel').seats[0],
  ])

  await goTo(page, 'Blackjack')
  await page.getByRole('group', { name: 'Second seat' }).getByRole('radio', { name: 'Nefer' }).check()
  await button(page, 'Deal').click()
  await expect(button(page, /^Hit/)).toBeEnabled()
  await page.keyboard.press('c')
  await page.keyboard.press('p')
  await expect(button(page, /^Ask the coach/)).toBeEnabled()
  expect(tableOf(app, 'blackjack').coached).toEqual([false, false])
  await page.keyboard.press('c')
  const odds = panel(page, 'Coach').getByRole('group')
  await expect(odds).toHaveCount(2)
  await expect(page.locator('[aria-live=polite]').getByText('Loss')).toHaveCount(0)
  await page.keyboard.press('p')
  await expect(odds).toHaveCount(0)
})

test('the blackjack coach gives odds, and names a mistake at the table and in the replay', async ({
  app,
}) => {
  await app.launch()
  const you = { kind: 'person', id: (await app.call('app:state')).value.players.active }
  const seats = [you, { kind: 'bot', id: 'easy' }]
  await app.call('table:start', { game: 'blackjack', setup: { seats, first: 0, length: 1 } })
  await app.quit()
  // A deck that starts 2, 3, 4, 5 deals a hand on which standing is plainly wrong.
  const profile = app.read('profile')
  profile.players[0].tables.blackjack.transcript.deal = DECK.slice(1, 1 + CARDS_DEALT)
  app.write('profile', profile)
  const page = await app.launch()

  await goTo(page, 'Blackjack')
  await coachSwitch(page).check()
  await expect(button(page, /^Ask the coach/)).toBeEnabled()
  expect(tableOf(app, 'blackjack').coached).toEqual([false, false])
  await page.keyboard.press('c')
  const hit = panel(page, 'Coach').getByRole('group', { name: 'Hit' })
  await expect(hit).toContainText('better')
  expect(sum(figures(await hit.innerText()))).toBeCloseTo(100, 0)
  expect(tableOf(app, 'blackjack').coached).toEqual([true, false])
  await expectAccessible(page)

  await page.keyboard.press('s')
  await expect(panel(page, 'Coach')).toContainText(/Stood on 6\s*Hitting was better by \d+\.\d/)
  await button(page, 'Last round').click()
  await expect(panel(page, 'Replay')).toContainText('Move 0 of')
  await expect(panel(page, 'Coach')).toContainText('Stood on')
  await page.keyboard.press('ArrowRight')
  await expect(panel(page, 'Replay')).toContainText('Move 1 of')
  await page.keyboard.press('Space')
  await expect(prompt(page)).toHaveText(/wins? the round|round is drawn/)
})
