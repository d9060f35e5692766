import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './support/app'
import { code, stopBotClock, writeBot } from './support/arena'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, goTo } from './support/moves'

const LOW_FIRST = "export const move = ({ hand, role }) => hand.at(role === 'attack' ? 0 : -1)"
const HIGH_FIRST = "export const move = ({ hand, role }) => hand.at(role === 'attack' ? -1 : hand.length / 2)"
/** Its trial lasts long enough to be cancelled. */
const SLOW = 'export function move({ hand }) { for (let i = 0; i < 1e5; i++); return hand[0] }'

const versions = (page) => page.getByRole('region', { name: 'Versions' })
const rows = (page) => versions(page).getByRole('row')
const tryIt = (page) => page.getByRole('region', { name: 'Try it' })
const offered = (page) => page.getByRole('listbox', { name: 'Completions' }).getByRole('option')

async function openDuel(page) {
  await goTo(page, 'Arena')
  await page.getByRole('radio', { name: 'Duel' }).check()
  await expect(page.getByRole('region', { name: 'What a bot is told' })).toContainText('opponentHand')
}

async function startTrial(page, source) {
  await writeBot(page, source)
  await page.keyboard.press('ControlOrMeta+Enter')
}

/** Holds back the main process's threads, and with them any trial, until the function that it gives is called. */
async function holdThreads(app) {
  await app.electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('worker_threads').Worker
    const { postMessage } = prototype
    const held = []
    prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message))
    }
    globalThis.releaseThreads = () => {
      prototype.postMessage = postMessage
      for (const send of held) send()
    }
  })
  return () => app.electron.evaluate(() => globalThis.releaseThreads())
}

test(
  'versions keep the text that played, outlast a rename and a kill, play each other and come back',
  { tag: '@slow' },
  async ({ app }) => {
    let page = await app.launch()
    await stopBotClock(app)
    await openDuel(page)
    await startTrial(page, LOW_FIRST)
    await expect(rows(page)).toHaveText([/v1.*In the editor/s])

    await startTrial(page, SLOW)
    await expect(tryIt(page)).toContainText('Won')
    await button(page, 'Cancel').click()
    await expect(page.getByRole('progressbar')).toBeHidden()

    const release = await holdThreads(app)
    await startTrial(page, HIGH_FIRST)
    await expect(page.getByRole('progressbar')).toBeVisible()
    await expect(page.getByText('Saved', { exact: true })).toBeVisible()
    await writeBot(page, '// never tried')
    await button(page, 'Rename').click()
    await page.getByRole('dialog').getByRole('textbox').fill('renamed')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { name: 'renamed.js' })).toBeVisible()
    await goTo(page, 'Settings')
    await release()
    await expect(page.getByText('Arena: renamed.js is stronger than Medium').first()).toBeVisible()

    page = await app.restart()
    await openDuel(page)
    await expect(rows(page)).toHaveText([/v2.*Better than v1/s, /v1/])
    await button(page, 'Read v2').press('Enter')
    await expect(page.getByRole('textbox', { name: 'Text of v2' })).toHaveText(HIGH_FIRST)
    await expect(page.getByRole('dialog')).toContainText('v2 is stronger than Medium')
    await expectAccessible(page)
    await button(page, 'Bring it back').press('Enter')
    await expect(code(page)).toHaveText(HIGH_FIRST)
    await expect(rows(page)).toHaveText([/v3.*Not tried against Medium/s, /v2.*In the editor/s, /v1/])
    await page.keyboard.press('ControlOrMeta+z')
    await expect(code(page)).toHaveText('// never tried')

    await writeBot(page, HIGH_FIRST)
    await button(page, 'Play against v3').click()
    await expect(page.getByText('v3 cannot play.').first()).toBeVisible()
    await button(page, 'Play against v1').click()
    await expect(tryIt(page)).toContainText('renamed.js is weaker than v1')
    await expect(rows(page)).toHaveCount(3)
    await expectAccessible(page)
    await button(page, /^Why\?/).click()
    await expect(page.getByRole('heading', { name: 'renamed.js is weaker than v1' })).toBeVisible()
  },
)

test('the API is completed as you type, and the editor’s keys still do their jobs', async ({ app }) => {
  const page = await app.launch()
  const { keyboard } = page
  const lines = code(page).locator('.cm-line')
  await openDuel(page)
  await writeBot(page, 'export const move = (table) => ')
  await keyboard.type('table.r')
  await expect(offered(page)).toHaveText(['role"attack" or "defend".'])
  await expect(offered(page)).toHaveCSS('background-color', 'rgb(233, 189, 92)')
  await offered(page).click()
  await keyboard.type(" === 'd")
  await expect(offered(page)).toHaveText(['defend'])
  // The library ignores Enter for a moment after the list opens.
  await page.clock.setFixedTime(Date.now() + 60_000)
  await keyboard.press('Enter')
  await keyboard.type(' ? table.hand[0] : table.hand')
  await expect(offered(page).first()).toContainText('Your cards')
  await page.clock.setFixedTime(Date.now() + 120_000)
  await keyboard.press('Enter')
  await expect(lines).toHaveText([/table\.role === 'defend' \? table\.hand\[0\] : table\.hand$/, ''])

  await writeBot(page, 'export const move = (table) => table')
  await keyboard.type('.')
  await expect(offered(page)).toHaveCount(6)
  await keyboard.press('Tab')
  expect(await lines.textContent()).toBe('  export const move = (table) => table.')
  await keyboard.type('h')
  await expect(offered(page).first()).toBeVisible()
  await keyboard.press('Escape')
  await keyboard.press('Tab')
  await expect(code(page)).not.toBeFocused()

  await code(page).pressSequentially('i')
  await expect(offered(page)).toHaveText([/^history/])
  await keyboard.press('ControlOrMeta+Enter')
  await expect(tryIt(page)).toContainText('forfeits')
  await expect(lines).toHaveText([/table\.hi$/])
  await expect(rows(page)).toHaveText([/v1.*Too many faults/s])
})

test('a starter in Python or Java is saved where the user chooses', async ({ app }) => {
  const page = await app.launch()
  await goTo(page, 'Arena')
  for (const [label, name] of [
    ['Python starter…', 'starter.py'],
    ['Java starter…', 'Starter.java'],
  ]) {
    const path = join(app.folder, name)
    await app.answerDialogs(path)
    await button(page, label).click()
    await expect(page.getByText(`Saved to ${path}`).first()).toBeVisible()
    expect(readFileSync(path)).toEqual(readFileSync(join(ROOT, 'resources/programs', name)))
  }
})
