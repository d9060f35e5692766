import { rmSync } from 'node:fs'
import { findSpin, leftWith, profileAfter } from '../unit/slots/spins'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, goTo, prompt } from './support/moves'
import { atRest, autoplay, meter, reels, spin } from './support/reels'

const AT_THE_REELS = { args: ['cheat_code'] }
const walletOf = (app) => app.read('profile').players[0].wallet
const credits = (hundredths) => (hundredths / 100).toLocaleString('en', { minimumFractionDigits: 2 })
const lastSpins = (page) => page.getByRole('button', { name: /^Replay spin/ })

/** Notes each new state of the prompt, the balance and the list of spins, so that no moment is missed. */
function watch(page) {
  return page.evaluate(() => {
    window.seen = []
    const text = (selector) => document.querySelector(selector)?.textContent.trim()
    new MutationObserver(() => {
      if (!document.querySelector('main [aria-busy=true]')) return
      const listed = document.querySelectorAll('[aria-label^="Replay spin"]').length
      window.seen.push({
        prompt: text('[data-testid=prompt]'),
        balance: text('[aria-label=Balance] b'),
        listed,
      })
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
}

test('cheat_code opens the reels, where spins are paid, listed and replayed', async ({ app }) => {
  const page = await app.launch(AT_THE_REELS)
  await expect(meter(page, 'Balance')).toHaveText('1,000.00')
  await button(page, 'Raise the bet').click()
  await page.keyboard.press('ArrowUp')
  await expect(meter(page, 'Bet')).toHaveText('3.00')
  await spin(page)
  await button(page, 'Spin').dblclick()
  await atRest(page)

  const wallet = walletOf(app)
  expect(wallet).toMatchObject({ spins: 2, staked: 600, unseen: false })
  await expect(meter(page, 'Balance')).toHaveText(credits(wallet.balance))
  await expect(lastSpins(page)).toHaveCount(2)
  await expectAccessible(page)

  const shown = await reels(page).getAttribute('aria-label')
  await lastSpins(page).first().click()
  const dialog = page.getByRole('dialog')
  await expect(reels(dialog)).toHaveAttribute('aria-label', shown)
  await expect(meter(dialog, 'Win')).toHaveText(credits(wallet.recent[0].record.win))
  await page.keyboard.press('Escape')
  expect(walletOf(app)).toEqual(wallet)

  await button(page, 'Rules').click()
  await expect(dialog.getByRole('listitem').first()).toHaveText(/Wild\s+30\.00/)
  await expect(dialog).toContainText(/Return to player\s*96\.00%/)
  await expectAccessible(page)
  await button(dialog, 'Close').click()
  await spin(page)
  expect(walletOf(app).spins).toBe(3)
})

test('a feature that a kill cut short is shown again, and paid once', async ({ app }) => {
  const record = findSpin(({ chest, lines, holdAndWin }) => chest && lines[0] && holdAndWin.steps[1].ras[1])
  app.write('profile', profileAfter(record))
  let page = await app.launch({ ...AT_THE_REELS, settings: { speed: 'normal' } })
  await reels(page).waitFor()
  await page.keyboard.press('t')
  await button(page, 'Begin').click()
  await expect(prompt(page)).toContainText('respin')
  await app.kill()

  // With new settings the app opens away from the reels, so the whole animation can be watched.
  rmSync(app.path('settings'))
  page = await app.launch()
  await watch(page)
  await goTo(page, 'Slots')
  await button(page, 'Begin').click()
  await expect(prompt(page)).toHaveText(`You win ${credits(record.win)}`)
  await expect(meter(page, 'Balance')).toHaveText(credits(99_900 + record.win))
  await atRest(page)
  expect(walletOf(app)).toMatchObject({ spins: 1, won: record.win, features: 1, unseen: false })

  const seen = await page.evaluate(() => window.seen.filter(({ prompt }) => !prompt.startsWith('You win')))
  expect(seen.map(({ prompt }) => prompt).join()).toMatch(
    /cut short.*in a line.*at the chest.*Chest of Gold.*to begin.*draws the coins.*back to three.*last respin.*is over/,
  )
  expect(new Set(seen.map(({ balance, listed }) => `${balance} ${listed}`))).toEqual(new Set(['999.00 0']))
})

test('Space skips without spinning again, and a kill does not redraw a spin', async ({ app }) => {
  let page = await app.launch({ ...AT_THE_REELS, settings: { speed: 'slow' } })
  await atRest(page)
  // With the clock paused, only the skip can stop the reels.
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
  await button(page, 'Spin').press('Space')
  await expect(prompt(page)).toHaveText('The reels are turning…')
  await page.keyboard.down('Space')
  await page.clock.runFor(1)
  await expect(prompt(page)).not.toHaveText('The reels are turning…')
  await page.keyboard.up('Space')
  await page.clock.resume()
  await app.call('settings:change', { speed: 'instant' })
  await page.reload()
  await atRest(page)
  expect(walletOf(app).spins).toBe(1)

  const { walletKind, stamp } = (await app.call('slots:open')).value.wallet
  const { value } = await app.call('slots:spin', { walletKind, stamp, bet: 500 })
  expect(await app.call('slots:spin', { walletKind, stamp, bet: 500 })).toEqual({
    ok: false,
    refusal: 'stale',
  })
  await app.kill()
  page = await app.launch(AT_THE_REELS)
  await atRest(page)
  await expect(meter(page, 'Win')).toHaveText(credits(value.spin.win))
  expect(walletOf(app)).toMatchObject({ recent: value.wallet.recent, balance: value.wallet.balance })
})

test('autoplay keeps to its count and limit, stops after a feature, and ends when the screen is left', async ({
  app,
}) => {
  const page = await app.launch(AT_THE_REELS)
  await autoplay(page, { spins: '10' })
  await expect(prompt(page)).toContainText('Autoplay is over')
  expect(walletOf(app).spins).toBe(10)

  // A lucky run never reaches the limit, and the next is then measured from its own start.
  let start
  do {
    start = walletOf(app).balance
    await autoplay(page, { spins: '100', lossLimit: '10' })
    await atRest(page)
  } while (!(await prompt(page).textContent()).includes('loss limit'))
  expect(start - walletOf(app).balance).toBeGreaterThan(900)
  expect(start - walletOf(app).balance).toBeLessThanOrEqual(1000)

  for (let betIndex = 0; betIndex < 3; betIndex++) await page.keyboard.press('ArrowUp')
  const { features } = walletOf(app)
  await autoplay(page, { spins: '1,000', stopOnFeature: true })
  await atRest(page)
  await expect(prompt(page)).toContainText('stopped after Hold & Win')
  expect(walletOf(app).features).toBe(features + 1)
  expect(walletOf(app).recent[0].record.respins).not.toEqual([])

  await autoplay(page, { spins: '1,000' })
  await goTo(page, 'Settings')
  await page.getByRole('heading', { name: 'Settings' }).waitFor()
  await app.call('app:state')
  const { spins } = walletOf(app)
  await goTo(page, 'Slots')
  await atRest(page)
  expect(walletOf(app).spins).toBe(spins)
})

test('a bet above the balance is refused, and an empty wallet is refilled', async ({ app }) => {
  const profile = profileAfter(findSpin(({ win }) => win === 0))
  const { wallet } = profile.players[0]
  const launchWith = (balance) => {
    profile.players[0].wallet = leftWith(wallet, balance)
    app.write('profile', profile)
    return app.launch(AT_THE_REELS)
  }
  let page = await launchWith(50)
  await spin(page)
  await expect(page.getByRole('alert')).toHaveText('The bet is more than the balance.')
  expect(walletOf(app).spins).toBe(1)
  await app.quit()

  page = await launchWith(20)
  await expect(button(page, 'Auto')).toBeDisabled()
  await button(page, 'Refill').click()
  await expect(meter(page, 'Balance')).toHaveText('1,000.20')
  expect(walletOf(app).refills).toEqual({ count: 1, amount: 100_000 })
})
