// What a player has chosen or begun is still there after a visit elsewhere, a restart or another player's turn.
import { expect, test } from './support/fixtures'
import {
  ALL_CARDS,
  button,
  goTo,
  playCards,
  prompt,
  result,
  seat,
  seatNewPlayer,
  settled,
  tap,
} from './support/moves'
import { atRest, meter, spin } from './support/reels'

const guide = (page) => page.getByRole('region', { name: 'Guide' })
const round = (page, number) => page.getByRole('region', { name: `Round ${number} of 12` })
const coach = (page, name = 'Coach') => page.getByRole('switch', { name, exact: true })

async function startGuide(page) {
  await goTo(page, 'Settings')
  await button(page, 'Teach me the duel').click()
}

async function switchTo(page, name) {
  await button(page, /Switch player/).click()
  await button(page.getByRole('dialog'), new RegExp(`^${name}`)).click()
}

test(
  'the guide outlasts a visit and a restart, and its result leads to a real duel',
  { tag: '@slow' },
  async ({ app }) => {
    let page = await app.launch()
    await startGuide(page)
    await playCards(page, [0])
    await goTo(page, 'Settings')
    await goTo(page, 'Duel')
    await expect(guide(page)).toContainText('10 is coming')
    await goTo(page, 'Blackjack')
    await expect.poll(() => app.read('settings').lastGame).toBe('blackjack')
    page = await app.restart()
    await goTo(page, 'Duel')
    await expect(guide(page)).toContainText('10 is coming')

    await playCards(page, [1, 2, 3])
    await expect(guide(page)).toContainText('That is all there is to the rules')
    await playCards(page, ALL_CARDS.slice(4))
    await button(result(page), /Medium/).click()
    await playCards(page, ALL_CARDS)
    await expect(result(page)).toContainText('Bastet')
    expect(app.games()).toMatchObject([{ opponent: { id: 'medium' } }])
  },
)

test(
  'a real duel and a practice one can each be got back to, and neither replaces the other',
  { tag: '@slow' },
  async ({ app }) => {
    let page = await app.launch()
    await button(page, 'Deal').click()
    await playCards(page, [5, 6])
    await startGuide(page)
    await playCards(page, [0])
    await startGuide(page)
    await button(page.getByRole('dialog'), 'Back to your practice').click()
    await expect(round(page, 2)).toBeVisible()
    await goTo(page, 'Slots')
    await expect.poll(() => app.read('settings').lastGame).toBe('slots')

    page = await app.restart()
    await goTo(page, 'Duel')
    await expect(round(page, 3)).toBeVisible()
    await button(page, 'Back to your practice').click()
    await expect(round(page, 2)).toBeVisible()
    await button(page, 'Back to your real game').click()
    await expect(round(page, 3)).toBeVisible()
    await button(page, 'Back to your practice').click()
    await expect(round(page, 2)).toBeVisible()
    await playCards(page, ALL_CARDS.slice(1))
    await expect(button(page, /Medium/)).toHaveCount(0)
    await button(page, 'Back to your real game').click()
    await expect(round(page, 3)).toBeVisible()
  },
)

test('"Play on" outlasts a visit to another screen', async ({ app }) => {
  const page = await app.launch()
  await button(page, 'Deal').click()
  await playCards(page, ALL_CARDS)
  await button(page, 'Review').click()
  await button(page, /^Round 11:/).click()
  await button(page, 'Play on from here').click()
  await settled(page)
  await goTo(page, 'Settings')
  await goTo(page, 'Duel')
  await expect(round(page, 11)).toBeVisible()
  await button(page, 'End practice').click()
  await expect(result(page)).toBeVisible()
})

test('the name typed into the welcome is kept, whatever comes next', async ({ app }) => {
  const page = await app.launch({ settings: { welcomed: false } })
  const name = page.getByRole('textbox', { name: 'What shall we call you?' })
  await name.fill('Ann')
  await page.mouse.click(200, 700)
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.send('event:menu', 'keys'),
  )
  await button(page.getByRole('dialog', { name: 'Keys' }), 'Close').click()
  await expect(name).toHaveValue('Ann')
  await tap(page, 'Escape')
  await expect(button(page, /Switch player/)).toContainText('Ann')
})

test('the bet stays as it was chosen', async ({ app }) => {
  let page = await app.launch()
  await goTo(page, 'Slots')
  await spin(page)
  await button(page, 'Lower the bet').click()
  await expect(meter(page, 'Bet')).not.toHaveText('1.00')
  const bet = await meter(page, 'Bet').innerText()
  await goTo(page, 'Stats')
  await goTo(page, 'Slots')
  await expect(meter(page, 'Bet')).toHaveText(bet)
  page = await app.restart()
  await atRest(page)
  await expect(meter(page, 'Bet')).toHaveText(bet)
})

test('the bot level and the coach belong to each player', async ({ app }) => {
  const page = await app.launch()
  const coached = (player) => app.read('profile').players[player].tables.duel.coached
  await seatNewPlayer(page, 'Bob')
  await seat(page, 1, 'Hard')
  await button(page, 'Deal').click()
  await coach(page).check()
  await expect(page.getByTestId('chances')).toHaveText('51.4%')

  await switchTo(page, 'Bob')
  await expect(page.getByRole('heading', { name: 'Khepri' })).toBeVisible()
  await seat(page, 1, 'Player')
  await button(page, 'Deal').click()
  await expect(coach(page, 'Coach for Player')).toBeChecked()
  await expect(page.getByText('Bob plays without the coach.')).toBeVisible()
  await playCards(page, [3])
  await expect(page.getByText('Player’s chances').first()).toBeVisible()
  await expect.poll(() => coached(1)).toEqual([false, true])

  await switchTo(page, 'Player')
  await expect(prompt(page)).toHaveText('Choose your attack')
  await button(page, 'New game').click()
  await expect(page.getByRole('heading', { name: 'Anubis' })).toBeVisible()
})

test('choices at set-up outlast a visit to another screen', async ({ app }) => {
  const page = await app.launch()
  await seat(page, 1, 'Hard')
  await page.getByRole('radio', { name: 'By lot' }).check()
  await goTo(page, 'Stats')
  await goTo(page, 'Duel')
  await expect(page.getByRole('heading', { name: 'Anubis' })).toBeVisible()
  await expect(page.getByRole('radio', { name: 'By lot' })).toBeChecked()
})

test('a game waits for a bot that has been deleted, and can be left for free', async ({ app }) => {
  const page = await app.launch()
  const bot = { game: 'duel', name: 'mine.js' }
  await app.call('arena:create', { ...bot, source: 'export const move = ({ hand }) => hand[0]' })
  const after = async (change) => {
    await goTo(page, 'Stats')
    await app.call(change, bot)
    await goTo(page, 'Duel')
  }
  await page.reload()
  await seat(page, 1, 'mine.js')
  await button(page, 'Deal').click()
  await playCards(page, [5])
  await after('arena:remove')
  await expect(page.getByRole('alert')).toContainText('file has gone')
  await after('arena:restore')
  await playCards(page, [6])
  await after('arena:remove')
  await button(page, 'Leave the game').click()
  await expect(page.getByRole('heading', { name: 'Sobek' })).toBeVisible()
  expect(app.games()).toEqual([])
})

test("a level chosen for a guest is the guest's", async ({ app }) => {
  const page = await app.launch()
  const levels = () => app.read('profile').players.map(({ preferences }) => preferences.duel?.bot)
  await seat(page, 1, 'Medium')
  await seatNewPlayer(page, 'Bob')
  await seat(page, 0, 'Expert')
  await button(page, 'Deal').click()
  await settled(page)
  expect(levels()).toEqual(['medium', 'expert'])
})
