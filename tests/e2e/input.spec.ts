// Keys as people press them: held for a moment, at normal animation speed, after a click.
import { club, stackDeck } from './support/decks'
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
import { atRest, autoplay, meter } from './support/reels'

const NORMAL = { settings: { speed: 'normal' } }
const player = (app) => app.read('profile').players[0]
const moves = (app, game) => player(app).tables[game].transcript.moves
const dialog = (page) => page.getByRole('dialog')

function openFromMenu(app, label) {
  return app.electron.evaluate(({ Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find((item) => item.label === label).click()
  }, label)
}

/** A round in which the first seat holds 5 and can hit twice, against 19. */
async function dealLowHand(app, { hotseat = false, rounds = '5' } = {}) {
  let page = await app.launch(NORMAL)
  await goTo(page, 'Blackjack')
  if (hotseat) await seatNewPlayer(page, 'Bob')
  await page.getByRole('radio', { name: rounds, exact: true }).check()
  await button(page, 'Deal').click()
  await prompt(page).waitFor()
  page = await stackDeck(app, [...'2T3945'].map(club))
  await settled(page)
  return page
}

/** Sends a key of another layout, which Playwright's keyboard does not know. */
async function tapKey(page, key, code) {
  const session = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, key, code })
  await settled(page)
}

test('Space after a hit only ends the animation, however Hit was pressed', async ({ app }) => {
  const page = await dealLowHand(app)
  await button(page, /^Hit/).click()
  await tap(page, 'Space')
  await settled(page)
  await tap(page, 'Space')
  expect(moves(app, 'blackjack')).toEqual(['hit', 'stand'])

  await button(page, /^Hit/).press('Enter')
  await page.keyboard.down('Space')
  await settled(page)
  await page.keyboard.down('Space')
  await page.keyboard.up('Space')
  await settled(page)
  expect(moves(app, 'blackjack')).toEqual(['hit', 'stand', 'hit'])
})

for (const [how, press] of Object.entries({
  clicked: (control) => control.click(),
  'pressed by keyboard': (control) => control.press('Enter'),
})) {
  test(`in hotseat, Peek ${how} and then Space does not show the other player's hand`, async ({ app }) => {
    const page = await dealLowHand(app, { hotseat: true })
    await press(button(page, /^Peek/))
    await expect(page.locator('main')).toContainText('3 of clubs')
    await tap(page, 's')
    for (let taps = 0; taps < 2; taps++) {
      await tap(page, 'Space')
      await settled(page)
      await expect(page.locator('body')).not.toContainText('9 of')
    }
    await expect(prompt(page)).toHaveText('Bob: hit or stand?')
  })

  test(`in hotseat, Stand ${how} and then Space does not stand for the other player`, async ({ app }) => {
    const page = await dealLowHand(app, { hotseat: true })
    await press(button(page, /^Stand/))
    for (let taps = 0; taps < 2; taps++) await tap(page, 'Space').then(() => settled(page))
    expect(moves(app, 'blackjack')).toEqual(['stand'])
  })
}

test('a peek closes when the window loses the focus, or a dialog opens', async ({ app }) => {
  const page = await dealLowHand(app, { hotseat: true })
  const main = page.locator('main')
  await tap(page, 'p')
  await expect(main).toContainText('3 of clubs')
  // Playwright tells every page that it has the focus.
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: true })
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: false })
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    window.focusOnWebView()
    window.blurWebView()
  })
  await expect(main).not.toContainText('3 of clubs')

  await button(page, /^Peek/).click()
  await expect(main).toContainText('3 of clubs')
  await openFromMenu(app, 'Keys')
  await expect(main).not.toContainText('3 of clubs')
})

test('Space does not press a clicked switch or button again', async ({ app }) => {
  const page = await app.launch(NORMAL)
  await button(page, 'Deal').click()
  const coach = page.getByRole('switch', { name: 'Coach' })
  await coach.check()
  await coach.uncheck()
  await tap(page, 'Space')
  for (const opener of [button(page, 'Rules'), button(page, /Switch player/)]) {
    await opener.click()
    await tap(page, 'Escape')
    await tap(page, 'Space')
    await expect(dialog(page)).toHaveCount(0)
  }
  await expect(coach).not.toBeChecked()

  await goTo(page, 'Slots')
  await button(page, 'Lower the bet').click()
  const bet = await meter(page, 'Bet').innerText()
  await tap(page, 'Space')
  await tap(page, 'Space')
  await atRest(page)
  await expect(meter(page, 'Bet')).toHaveText(bet)
  expect(player(app).wallet.spins).toBe(1)
})

test('a result stays until a rematch is asked for, and that can be left for free', async ({ app }) => {
  const page = await dealLowHand(app, { rounds: '1' })
  await button(page, /^Stand/).click()
  for (const key of ['Space', 'Space', 'Enter', 'Space']) await tap(page, key).then(() => settled(page))
  await expect(result(page)).toContainText('Sobek wins')

  await tap(page, 'r')
  await expect(result(page)).toBeHidden()
  await button(page, 'New game').click()
  await expect(button(page, 'Deal')).toBeVisible()
  expect(player(app).totals.blackjack.rivalries[0].tallies.matches).toEqual({ wins: 0, draws: 0, losses: 1 })
})

test('keys follow the letter that they type, in any layout', async ({ app }) => {
  const page = await app.launch()
  const played = () => moves(app, 'duel').filter((_, index) => index % 4 === 0 || index % 4 === 3)
  await button(page, 'Deal').click()
  await settled(page)
  await tapKey(page, 'y', 'KeyT')
  await tapKey(page, 'ArrowRight', 'Numpad6')
  await expect(button(page, 'Play 0')).toBeFocused()
  expect(played()).toEqual([])
  await tapKey(page, 'Enter', 'NumpadEnter')
  await tapKey(page, 't', 'KeyK')
  await tapKey(page, 'у', 'KeyE')
  await tapKey(page, 'é', 'Digit2')
  await tapKey(page, '6', 'Numpad6')
  expect(played()).toEqual([0, 10, 11, 2, 6])

  await goTo(page, 'Blackjack')
  await button(page, 'Deal').click()
  await settled(page)
  await tapKey(page, 's', 'Semicolon')
  await tapKey(page, 'Enter', 'NumpadEnter')
  await expect(page.getByRole('region', { name: 'Round 2 of 5' })).toBeVisible()
})

test('any dialog stops autoplay', async ({ app }) => {
  const page = await app.launch(NORMAL)
  await goTo(page, 'Slots')
  for (const open of [
    () => button(page, /Switch player/).click(),
    () => openFromMenu(app, 'Keys'),
    () => openFromMenu(app, 'About Parlour'),
  ]) {
    await autoplay(page, { spins: '1,000' })
    await expect(button(page, 'Stop')).toBeVisible()
    await open()
    await dialog(page).waitFor()
    const { spins } = player(app).wallet
    await tap(page, 'Shift')
    await atRest(page)
    expect(player(app).wallet.spins).toBe(spins)
    await tap(page, 'Escape')
  }
})

test('a dialog pauses watched bots, and the pause outlasts a visit elsewhere and a restart', async ({
  app,
}) => {
  let page = await app.launch()
  await seat(page, 0, 'Hard')
  await button(page, 'Watch').click()
  await button(page, 'Rules').click()
  await tap(page, 'Escape')
  await expect(button(page, 'Play')).toBeVisible()
  await settled(page)
  const paused = moves(app, 'duel')

  await goTo(page, 'Stats')
  await goTo(page, 'Duel')
  await expect(button(page, 'Play')).toBeVisible()
  page = await app.restart()
  await expect(button(page, 'Play')).toBeVisible()
  expect(moves(app, 'duel')).toEqual(paused)

  await button(page, 'New game').click()
  await button(page, 'Watch').click()
  await expect(button(page, 'Pause')).toBeVisible()
})

test('New game asks before it ends an open-ended match', async ({ app }) => {
  const page = await dealLowHand(app, { rounds: 'Open-ended' })
  const matches = () => player(app).totals.blackjack.rivalries[0].tallies.matches
  await button(page, /^Stand/).click()
  await button(page, 'New game').click()
  await expect(dialog(page)).toContainText('Player 0 · Sobek 1')
  await button(page, 'Keep playing').click()
  expect(matches().losses).toBe(0)

  await button(page, 'New game').click()
  await button(dialog(page), 'End the match').click()
  await expect(button(page, 'Deal')).toBeVisible()
  expect(matches().losses).toBe(1)
})

test("New game during a duel's last reveal keeps the result, and warns of nothing", async ({ app }) => {
  const page = await app.launch()
  await button(page, 'Deal').click()
  await playCards(page, ALL_CARDS.slice(1))
  await app.call('settings:change', { speed: 'slow' })
  await page.reload()
  await button(page, 'Play 0').click()
  await button(page, 'New game').click()
  await expect(button(page, 'Deal')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(app.games().map(({ conceded }) => conceded)).toEqual([undefined])
})

test('Space does not press a button that got the focus after a click', async ({ app }) => {
  const page = await app.launch(NORMAL)
  await seatNewPlayer(page, 'Bob')
  await button(page, 'Deal').click()
  await button(page, 'New game').click()
  await expect(button(page, 'Deal')).toBeFocused()
  await tap(page, 'Space')

  await goTo(page, 'Slots')
  await button(page, 'Auto').click()
  await tap(page, 'Space')
  await button(page, 'Cancel').click()
  await button(page, /Switch player/).click()
  await button(dialog(page), 'Bob').click()
  await button(page, /Switch player/).click()
  await tap(page, 'Space')
  await expect(button(dialog(page), /^Bob/)).toBeFocused()

  const { players, active } = app.read('profile')
  expect(active).toBe(players[1].id)
  expect([players[0].tables.duel, ...players.map(({ wallet }) => wallet.spins)]).toEqual([undefined, 0, 0])
})
