// What a bot's author does in the Arena. These take only a page.
export const code = (page) => page.getByRole('textbox', { name: /^Code of/ })
export const problems = (page) => page.getByRole('status', { name: 'Problems' })

/** Replaces the open bot's text. */
export async function writeBot(page, source) {
  await code(page).focus()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText(source)
}

/** Ticks these bots, beside those that are ticked already, and starts their contest. */
export async function playContest(page, names, games) {
  await page.getByRole('radio', { name: 'Contests' }).check()
  for (const name of names) await page.getByRole('checkbox', { name, exact: true }).check()
  await page.getByLabel('Games a match').fill(String(games))
  await page.getByLabel('Seed').fill('1')
  await page.getByRole('button', { name: /^Play the (match|tournament)/ }).click()
}
