import { expect, test } from './support/fixtures'
import { button, goTo, playCards, prompt, result, seat, settled } from './support/moves'

const log = (page) => page.getByRole('region', { name: /^Round/ }).getByRole('listitem')

test('a whole duel against a bot, and a rematch at another level', async ({ app }) => {
  const page = await app.launch()
  await button(page, 'Deal').click()
  await expect(prompt(page)).toHaveText('Choose your attack')

  // Easy plays 11, 10, 9 and so on down. The second click must not play the next card too.
  await button(page, 'Play 0').dblclick()
  await expect(prompt(page)).toHaveText('Choose your defence')
  await expect(log(page)).toHaveCount(1)
  await playCards(page, [7])
  await expect(log(page).last()).toContainText('You take 3')
  await playCards(page, [11, 8, 10, 6, 9, 4, 5, 2, 3, 1])

  await expect(result(page)).toContainText('You win')
  await expect(result(page)).toContainText(/by 10 points\s*Penalty points taken: Player 3 · Sobek 13/)

  await button(page, 'Rematch against Anubis, Hard').click()
  await expect(page.getByRole('group', { name: 'Anubis' })).toContainText('attacking')
  await expect(prompt(page)).toHaveText('Choose your defence')
  await expect.poll(() => app.read('profile').players[0].preferences.duel.bot).toBe('hard')

  await playCards(page, [0])
  await button(page, 'Resign').click()
  await expect(page.getByRole('dialog')).toContainText('counts as a loss')
  await button(page.getByRole('dialog'), 'Resign').click()
  await expect(result(page)).toContainText('Anubis wins')
  expect(app.games().map(({ result }) => result.winner)).toEqual([0, 1])
})

test('two bots can be paused, stepped and sped up', async ({ app }) => {
  const page = await app.launch()
  await seat(page, 0, 'Hard')
  await button(page, 'Watch').click()
  await button(page, 'Pause').click()
  await settled(page)

  const moves = () => app.read('profile').players[0].tables.duel.transcript.moves.length
  const paused = moves()
  await page.waitForTimeout(1000)
  expect(moves()).toBe(paused)
  await button(page, 'Step').click()
  await expect.poll(moves).toBe(paused + 1)

  await page.getByRole('radio', { name: '4×' }).check()
  await button(page, 'Play').click()
  await expect(result(page)).toBeVisible()
  await expect(log(page)).toHaveCount(12)
  expect(app.games()).toEqual([])
})

test('a duel comes back to the same decision after a kill, and after a crash of the page', async ({
  app,
}) => {
  let page = await app.launch()
  await seat(page, 1, 'Medium')
  await button(page, 'Deal').click()
  await playCards(page, [3, 8, 5])
  await expect(prompt(page)).toHaveText('Choose your defence')
  const rounds = await log(page).allTextContents()
  const faceDown = app.read('profile').players[0].tables.duel.transcript.moves.at(-1)

  page = await app.restart()
  await expect(prompt(page)).toHaveText('Choose your defence')
  expect(await log(page).allTextContents()).toEqual(rounds)
  await goTo(page, 'Settings')
  await goTo(page, 'Duel')
  await playCards(page, [0])
  await expect(log(page).last()).toContainText(`Attack ${faceDown}, defence 0.`)

  // Playwright cannot follow a page across a crash, so the main process reads the new one.
  const promptAfterCrash = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
    for (;;) {
      const text = await webContents.executeJavaScript('document.querySelector("main")?.innerText')
      if (text?.includes('Choose')) return text
    }
  })
  expect(promptAfterCrash).toMatch(/Choose your attack[^]*Round 5 of 12/)
})

test('no score shows before its animation, and any key finishes that without playing a card', async ({
  app,
}) => {
  const page = await app.launch({ settings: { speed: 'slow' } })
  await page.getByRole('radio', { name: 'Sobek' }).check()
  await button(page, 'Deal').click()
  await button(page, 'Play 2').click()
  await expect(prompt(page)).toHaveText('Cards over!')
  await expect(page.getByRole('group', { name: 'Player' })).toContainText('0 penalty')

  await page.keyboard.press('5')
  await expect(prompt(page)).toHaveText('Choose your attack')
  await expect(page.getByRole('group', { name: 'Player' })).toContainText('9 penalty')
  await expect(button(page, 'Play 5')).toBeVisible()
})
