import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, playCards, prompt, result, seatNewPlayer, settled } from './support/moves'
import { openStats } from './support/stats'

const radio = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true })

test('a hotseat duel keeps the attack secret, even across a kill', async ({ app }) => {
  let page = await app.launch()
  await seatNewPlayer(page, '<b>Bob</b>')

  /** All that can be seen or heard after an opening attack by key. The defender answers at once. */
  async function afterAttack(attack) {
    await button(page, 'Deal').click()
    await page.mouse.move(0, 0)
    await expect(prompt(page)).toHaveText('Player, choose your attack')
    await playCards(page, [attack])
    await expect(page.getByTestId('cards').locator('.card')).toHaveCount(25)
    await expect(page.getByRole('log').locator('p').last()).toHaveText('<b>Bob</b>, choose your defence')
    return { html: await page.getByRole('main').innerHTML(), picture: await page.screenshot() }
  }
  const low = await afterAttack(1)
  await button(page, 'New game').click()
  const high = await afterAttack(11)
  expect(high.html).toBe(low.html)
  expect(high.picture.equals(low.picture)).toBe(true)

  // Nobody knows who is looking when a saved game opens.
  page = await app.restart()
  await expect(button(page, /Hand over/)).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Space')
  await playCards(page, [4])
  await expect(page.getByRole('log')).toContainText('Attack 11, defence 4.')
})

test('a pointer at the hand must be moved away by a click, however the attack was picked', async ({
  app,
}) => {
  const page = await app.launch()
  await seatNewPlayer(page, 'Bob')
  await button(page, 'Deal').click()
  const sizeOfHand = async () => (await button(page, 'Play 5').boundingBox()).height

  async function expectClickToBeNeeded() {
    await expect(button(page, 'Hand over')).toBeFocused()
    await expect(page.getByTestId('cards').locator('.card').first()).toHaveCSS('cursor', 'none')
    for (const key of ['Space', 'Enter', '0']) await page.keyboard.press(key)
    await button(page, 'Hand over').click()
  }

  const nearSize = await sizeOfHand()
  await button(page, 'Play 11').click()
  await expectClickToBeNeeded()
  expect(await sizeOfHand()).toBeCloseTo(nearSize, -1)
  await playCards(page, [0])

  await button(page, 'Play 7').hover()
  await expect(prompt(page)).toHaveText('Player, look away. Bob, choose your attack')
  await playCards(page, [7])
  await expectClickToBeNeeded()

  // Where the pointer was left by a defence, give or take a twitch, it says nothing.
  const { x, y } = await button(page, 'Play 3').boundingBox()
  await page.mouse.click(x + 20, y + 40)
  await page.mouse.move(x + 22, y + 41)
  await expect(prompt(page)).toHaveText('Player, choose your attack')
  await playCards(page, [4])
  await expect(prompt(page)).toHaveText('Bob, choose your defence')
})

test(
  'a best of three with a head start is finished early, kept across a restart, and marked in the history',
  { tag: '@slow' },
  async ({ app }) => {
    let page = await app.launch()
    await seatNewPlayer(page, 'Bob')
    await radio(page, 'Play', 'Best of 3').check()
    await radio(page, 'Head start', 'Bob').check()
    await radio(page, 'Points ahead', '2').check()
    await expect(page.getByText(/^Bob starts 2 points ahead: chances of 8\d% a duel/)).toBeVisible()
    await expectAccessible(page)
    await button(page, 'Deal').click()
    await page.mouse.move(0, 0)

    /** Bob attacks high and both defend low, until no card can save Player. */
    async function playUntilSettled() {
      await settled(page)
      while (await button(page, /^Finish now/).isHidden()) {
        const cards = page.getByTestId('cards').getByRole('button')
        const keys = await cards.evaluateAll((all) =>
          all.map((card) => card.getAttribute('aria-keyshortcuts')),
        )
        await page.keyboard.press(
          keys.at((await prompt(page).innerText()) === 'Bob, choose your attack' ? -1 : 0),
        )
        await settled(page)
      }
      await expect(page.getByRole('group', { name: 'The duel is decided.' })).toContainText('Bob has won')
    }

    await playUntilSettled()
    await expectAccessible(page)
    await page.keyboard.press('f')
    await expect(page.getByRole('heading', { name: /^Bob takes the duel by/ })).toBeVisible()

    page = await app.restart()
    await expect(
      page.getByRole('table', { name: 'Duels won' }).getByRole('row', { name: /^Bob/ }),
    ).toHaveText(/1 duel won\s*1$/)
    await expectAccessible(page)
    await page.keyboard.press('n')
    await expect(prompt(page)).toHaveText('Bob, choose your attack')
    await playUntilSettled()
    await button(page, /^Finish now/).click()
    await expect(result(page)).toContainText('Bob wins')

    await openStats(page, 'Duel')
    await expect(page.getByRole('region', { name: 'Matches' })).toContainText('Bob')
    await page.getByRole('radio', { name: 'History' }).check()
    await expect(page.getByText('their head start: 2 points')).toHaveCount(2)
  },
)
