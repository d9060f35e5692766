import { CARDS_DEALT, DECK } from '../../src/main/blackjack/engine/rules'
import { sum } from '../../src/shared/platform/collections'
import { expectAccessible } from './support/axe'
import { switchCoachesOn } from './support/coach'
import { expect, test } from './support/fixtures'
import { button, goTo, playCards, prompt, seat, seatNewPlayer, settled } from './support/moves'

const panel = (page, name) => page.getByRole('region', { name, exact: true })
const coachSwitch = (page) => page.getByRole('switch', { name: 'Coach' })
const tableOf = (app, id) => app.read('profile').players[0].tables[id]
const figures = (text) => text.match(/[+−]?\d+\.\d/g).map((figure) => Number(figure.replace('−', '-')))

async function expectSidePanelsToFit(page) {
  const details = page.getByRole('complementary').getByRole('group').first()
  expect(await details.evaluate((panels) => panels.scrollHeight - panels.clientHeight)).toBe(0)
}

const tags = (page) => page.getByTestId('advice')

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
  await expect(tags(page)).toHaveCount(12)
  expect(tableOf(app, 'duel').coached).toEqual([true, false])
  await playCards(page, [5, 11, 10, 9, 8, 7, 6, 4, 3, 2])
  await expect(page.getByTestId('why')).toBeVisible()
  await expect(panel(page, 'Round 11 of 12').getByRole('listitem').last()).toBeInViewport()
  await expectSidePanelsToFit(page)
  await playCards(page, [1, 0])
  await expect(page.getByTestId('chances')).toHaveText(/^(0|50|100)\.0%$/)

  await button(page, 'Review').click()
  await expect(panel(page, 'How the duel went')).toContainText(/penalty points?.*round \d+.*That was/s)
  for (let round = 1; round <= 12; round++) {
    await page.keyboard.press('ArrowRight')
    await expect(panel(page, `Round ${round}`)).toBeVisible()
    await expectSidePanelsToFit(page)
  }
  await button(page, 'Round 1: Blunder').click()
  await expect(panel(page, 'Round 1')).toContainText('Your play cost 25.9 percentage points')
  // The card that was played is rated where it lies, like the eleven in hand.
  await expect(tags(page)).toHaveCount(12)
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

test('the advice lies on the cards of whoever has the coach on, and goes with the position', async ({
  app,
}) => {
  const page = await app.launch()
  await app.resize(960, 600)
  await seatNewPlayer(page, 'Nefer')
  await button(page, 'Deal').click()
  const own = page.getByRole('switch', { name: 'Coach for Player' })
  await own.check()
  await expect(tags(page)).toHaveText('50% OK Weak Weak Bad Bad Bad Bad Weak Weak OK 50%'.split(' '))
  await expect(button(page, 'Play 5')).toHaveAccessibleDescription(
    'Bad: it lowers the chances by 25.9 percentage points.',
  )
  await expect(page.getByRole('log')).toContainText('Strike with your 11 or bluff with your 0')
  await expectAccessible(page)
  await own.uncheck()
  await expect(tags(page)).toHaveCount(0)
  await own.check()

  // A click on the tag itself plays its card.
  const { x, y, height } = await tags(page).nth(4).boundingBox()
  await page.mouse.click(x + 20, y + height - 20)
  await expect(button(page, 'Hand over')).toBeVisible()
  await expect(tags(page)).toHaveCount(0)
  await button(page, 'Hand over').click()
  await expect(button(page, 'Play 9')).toHaveAccessibleDescription('')
  await playCards(page, [9])
  expect(tableOf(app, 'duel').coached).toEqual([true, false])
  await expect(panel(page, 'Round 2 of 12')).toContainText(/Player\s*Nefer/)
  await expect(panel(page, 'Round 2 of 12').locator('.played')).toHaveText(['4', /^9\s*blocked$/])

  await playCards(page, [0])
  await expect(tags(page)).toHaveCount(11)
  await expectSidePanelsToFit(page)
})

test(
  'a duel that is won whatever is played gets no mix, and its story fits in Russian',
  { tag: '@slow' },
  async ({ app }) => {
    await app.launch({ settings: { language: 'ru' } })
    const you = { kind: 'person', id: (await app.call('app:state')).value.players.active }
    const seats = [you, { kind: 'bot', id: 'easy' }]
    await app.call('table:start', { game: 'duel', setup: { seats, first: 0, length: null } })
    await switchCoachesOn(app)
    const { page } = app
    await app.resize(960, 600)
    for (const key of '07e8t') {
      await settled(page)
      await page.keyboard.press(key)
    }
    await expect(page.getByTestId('why')).toContainText('карта не важна')
    await expect(tags(page)).toHaveCount(0)
    for (const key of '6912345') {
      await settled(page)
      await expectSidePanelsToFit(page)
      await page.keyboard.press(key)
    }
    await button(page, 'Разбор').click()
    await expect(panel(page, 'Как шла дуэль')).toContainText('Вы победили: 6 штрафных очков против 12.')
    await expectSidePanelsToFit(page)
    await expectAccessible(page)
    await button(page, 'Открыть раунд 1').press('Enter')
    await expect(panel(page, 'Тренер')).toContainText('Бейте картой 11 или блефуйте картой 0')
    await page.keyboard.press('ArrowRight')
    await expect(panel(page, 'Раунд 2')).toBeVisible()
  },
)

test('in hotseat the coach gives no card away, and either seat can be reviewed', async ({ app }) => {
  const page = await app.launch()
  await seatNewPlayer(page, 'Nefer')
  await switchCoachesOn(app)
  await seat(page, 1, 'Nefer')
  const advice = []
  for (const attack of [0, 11]) {
    if (advice.length > 0) await button(page, 'New game').click()
    await button(page, 'Deal').click()
    await page.mouse.move(0, 0)
    await playCards(page, [attack])
    await expect(panel(page, 'Coach')).toContainText('Nefer’s chances')
    await expect(button(page, 'Play 5')).toHaveAccessibleDescription(/^Advised/)
    await expect(page.getByTestId('why')).toBeVisible()
    advice.push(await page.getByRole('main').innerHTML())
  }
  expect(advice[0]).toBe(advice[1])

  await playCards(page, [4])
  await button(page, 'Resign').click()
  await button(page, 'Nefer resigns').click()
  await button(page, 'Review').click()
  await expect(page.getByTestId('chances-change')).toContainText('51.4% →')
  await page.getByRole('radio', { name: 'Nefer' }).check()
  await expect(page.getByTestId('chances-change')).toContainText('48.6% →')
  await expect(panel(page, 'How the duel went')).toContainText(
    /Nefer resigned\.\s*Nefer’s chances fell most in round 1/,
  )
  await page.keyboard.press('End')
  await expect(panel(page, 'Where it stopped')).toContainText('Nefer resigned.')
  await button(page, 'Play on from here').click()
  await expect(prompt(page)).toContainText('Choose your attack')
  expect(tableOf(app, 'practice').seats).toEqual([
    { kind: 'bot', id: 'expert' },
    tableOf(app, 'duel').seats[0],
  ])

  await goTo(page, 'Blackjack')
  await seat(page, 1, 'Nefer')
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
