import { expect, test } from './support/fixtures'
import { button, playCards, prompt } from './support/moves'

test('a newcomer is welcomed once, and guided through a duel that can be skipped', async ({ app }) => {
  let page = await app.launch({ settings: null })
  await page.getByRole('textbox', { name: 'What shall we call you?' }).fill('Ann')
  await button(page, 'Teach me the duel').click()

  const guide = page.getByRole('region', { name: 'Guide' })
  await expect(guide).toContainText('lay your 0')
  await expect(page.getByRole('group', { name: 'Ann' })).toContainText('attacking')
  await playCards(page, [0])
  await expect(guide).toContainText('10 is coming')
  await button(page, 'Skip the guide').click()

  await button(page, 'Deal').click()
  await expect(prompt(page)).toHaveText('Choose your attack')
  expect(app.games()).toEqual([])

  page = await app.restart()
  await expect(prompt(page)).toHaveText('Choose your attack')
  await expect(page.getByRole('dialog')).toBeHidden()
})
