import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, goTo, prompt, result, seatNewPlayer, settled, standOut } from './support/moves'

const spoken = (page) => page.getByRole('log')
const felt = (page) => page.getByRole('group', { name: 'Table', exact: true })

async function tabTo(page, control, key = 'Tab') {
  await control.waitFor()
  for (let presses = 0; presses < 30; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) break
    await page.keyboard.press(key)
  }
  await expect(control).toBeFocused()
}

/** Opens a dialog by its button, checks it, and closes it, which gives the button the focus back. */
async function checkDialog(page, opener) {
  await opener.press('Enter')
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(opener).toBeFocused()
}

test('both card games are played by keyboard alone, told aloud, and pass axe', async ({ app }) => {
  test.slow()
  const page = await app.launch({ settings: { welcomed: false } })

  await test.step('the welcome and the set-up', async () => {
    await expect(page.getByRole('textbox')).toBeFocused()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
    await expectAccessible(page)
  })

  await test.step('a duel', async () => {
    await tabTo(page, button(page, 'Deal'))
    await page.keyboard.press('Enter')
    for (let round = 1; round <= 12; round++) {
      await settled(page)
      await expect(felt(page)).toBeFocused()
      // Our lowest card meets Easy's highest: in round 2, our 1 defends against his 10.
      if (round === 3) {
        await expect(spoken(page)).toContainText('Penalty points: Player 9 · Sobek 0')
        await expectAccessible(page)
      }
      await page.keyboard.press('ArrowRight')
      await page.keyboard.press('Enter')
    }
    await expect(result(page)).toBeFocused()
    await expect(spoken(page)).toContainText('A draw. Penalty points taken: Player 15 · Sobek 15')
    await expectAccessible(page)
    await tabTo(page, button(page, 'Change players'))
    await page.keyboard.press('Enter')
    await expect(button(page, 'Deal')).toBeFocused()
  })

  await test.step('a blackjack match', async () => {
    await tabTo(page, button(page.getByRole('navigation'), 'Blackjack'), 'Shift+Tab')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { name: 'Blackjack' })).toBeVisible()
    await page.keyboard.press('Enter')
    await expect(spoken(page)).toContainText(/Player: .+, .+, .*total \d+\. Sobek: .+, 2 cards in all/)
    await expectAccessible(page)
    for (let round = 1; round < 5; round++) {
      await standOut(page)
      await expect(spoken(page).locator('p').last()).toContainText(/Rounds won: Player \d · Sobek \d/)
      await page.keyboard.press('Space')
    }
    await standOut(page)
    await expect(result(page)).toBeFocused()
    await expect(result(page)).toContainText(/Last round: Player \d+ · Sobek \d+/)
  })

  await test.step('two at one screen, and the dialogs of a table', async () => {
    await goTo(page, 'Duel')
    await seatNewPlayer(page, 'Nefer')
    await page.mouse.move(0, 0)
    await button(page, 'Deal').press('Enter')
    await settled(page)
    await page.keyboard.press('7')
    await expect(prompt(page)).toContainText('Nefer, choose your defence')
    await settled(page)
    await expectAccessible(page)
    await expect(felt(page)).toBeFocused()
    await page.keyboard.press('3')
    await expect(prompt(page)).toContainText('Nefer, choose your attack')
    for (const name of ['Rules', 'Resign', 'New game']) await checkDialog(page, button(page, name))
  })

  await test.step('the settings and their dialogs', async () => {
    await goTo(page, 'Settings')
    await button(page, 'Add a player').waitFor()
    await expectAccessible(page)
    for (const name of [/^Keys/, 'About Parlour', 'Add a player', /^Remove/])
      await checkDialog(page, button(page, name).last())
    await checkDialog(page, button(page.getByRole('navigation'), /Player/))
  })
})
