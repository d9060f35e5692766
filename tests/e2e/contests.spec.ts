// A teacher's evening: a class's folder, saved contests, and programs.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { code, playContest, stopBotClock } from './support/arena'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, goTo } from './support/moves'

const BIN = join(import.meta.dirname, '../../bin/parlour.js')
const standsOn = (points) => `export const move = ({ points }) => (points < ${points} ? 'hit' : 'stand')`
const region = (page, name) => page.getByRole('region', { name, exact: true })

function classFolder(app, files) {
  const folder = join(app.folder, 'class')
  for (const [file, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), source)
  }
  return folder
}

async function openArena(app) {
  const page = await app.launch()
  await stopBotClock(app)
  await goTo(page, 'Arena')
  await expect(code(page)).toBeVisible()
  return page
}

/** Drags real files in from outside, and lets go over the middle of the window. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page)
  const drag = (type) =>
    session.send('Input.dispatchDragEvent', {
      type,
      x: 500,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    })
  await drag('dragEnter')
  await drag('dragOver')
  await expect(page.getByText('Drop to add them')).toBeVisible()
  await drag('drop')
  await expect(page.getByRole('group', { name: 'Added' })).toBeVisible()
}

test('a dropped class is ranked by name, and after a restart it opens, replays, runs again and is deleted', async ({
  app,
}) => {
  const folder = classFolder(app, {
    'ada/bot.js': standsOn(17),
    '<b>bob/bot.js': standsOn(12),
    'dan/bot.js': '\n(',
  })
  let page = await openArena(app)
  // It lands on the editor, which must not take it for text. One more entry is handed in late.
  await drop(page, [folder])
  classFolder(app, { 'cy/bot.js': standsOn(17) })
  await button(page, 'Play the tournament').click()
  await expect(page.getByRole('heading', { name: '2 bots share first place' })).toBeVisible()
  await expect(region(page, 'Identical sources')).toContainText('ada, cy')
  await expect(region(page, 'Did not play')).toContainText(/dan\s*Line 2/)
  await expectAccessible(page)
  const standings = await region(page, 'Standings').innerText()
  await app.quit()
  expect(readFileSync(join(app.folder, 'bots/blackjack/my-bot.js'), 'utf8')).toContain('STAND_ON')

  writeFileSync(join(folder, 'ada/bot.js'), '// changed since')
  page = await openArena(app)
  await page.getByRole('radio', { name: 'Contests' }).check()
  await button(page, /^A tournament of 3 bots/).click()
  await expect(region(page, 'Standings')).toHaveText(standings, { useInnerText: true })

  await button(page, 'ada').click()
  await expect(region(page, 'Costliest habits')).toContainText('Stands on soft 17')
  await expect(region(page, 'The code that played')).toContainText('points < 17')
  await expectAccessible(page)
  await button(region(page, 'Its matches'), /^<b>bob/).click()
  await page.getByRole('textbox', { name: /^Any game/ }).fill('1,234')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('slider')).toBeVisible()
  await button(page, /^Back/).click()
  await button(page, '‹ ada').click()
  await button(page, '‹ Standings').click()
  await expect(button(page, 'ada')).toBeFocused()

  const report = join(app.folder, 'report.html')
  await app.answerDialogs(report)
  await button(page, 'Report…').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  expect(readFileSync(report, 'utf8')).toMatch(/&lt;b>bob[^]*Stands on soft 17/)

  await button(page, 'Run again…').click()
  await button(page, 'Same seed').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await expect(region(page, 'Standings')).toHaveText(standings, { useInnerText: true })
  await button(page, '‹ All contests').click()
  await expect(region(page, 'Saved contests').getByRole('listitem')).toHaveCount(2)
  await expectAccessible(page)
  await button(page, /^Delete A tournament/)
    .first()
    .click()
  await button(page.getByRole('dialog'), 'Delete').click()
  await expect(region(page, 'Saved contests').getByRole('listitem')).toHaveCount(1)
})

test(
  'Stop keeps the table, and a contest that is killed resumes, in the app or on the command line',
  { tag: '@slow' },
  async ({ app }) => {
    let page = await openArena(app)
    await playContest(page, ['Easy', 'Hard'], 1_000_000_000)
    await expect(page.getByText(/^About .* h left\./)).toBeVisible()
    await expect(region(page, 'So far')).toContainText(/\d,\d{3}/)
    await button(page, 'Stop').click()
    await expect(page.getByText('Stopped after 0 of 6 matches')).toBeVisible()
    await expect(page.getByRole('heading', { name: 'No winner yet' })).toBeVisible()

    await playContest(page, [], 20_000)
    await expect(page.getByText(/^About/)).toBeVisible()
    await app.kill()
    page = await openArena(app)
    await page.getByRole('radio', { name: 'Contests' }).check()
    await button(page, 'Resume').first().click()
    await expect(page.getByRole('heading', { name: 'Hard comes first' })).toBeVisible()

    const shown = spawnSync(process.execPath, [
      BIN,
      'contests',
      'show',
      'last',
      '--user-data-dir',
      app.folder,
    ])
    expect(String(shown.stdout)).toMatch(/^A blackjack tournament of 4 bots: 120,000 games, seed 1\n/)
  },
)

test(
  'a program runs only after the user agrees, for that file as it is, and until the app closes',
  { tag: '@slow' },
  async ({ app }) => {
    const mark = join(app.folder, 'ran')
    const program = `import sys\nopen(${JSON.stringify(mark)}, "w")\nfor line in sys.stdin: print("stand", flush=True)\n`
    const folder = classFolder(app, {
      'ada/bot.py': program,
      'bob/bot.js': standsOn(17),
      'cy/bot.js': standsOn(15),
    })
    let page = await openArena(app)
    const question = () => page.getByRole('dialog', { name: 'Run this program?' })
    await app.answerDialogs(folder)
    await page.getByRole('radio', { name: 'Contests' }).check()
    await button(page, 'Add folder…').click()
    await playContest(page, ['ada'], 200)
    await expect(question()).toContainText(join(folder, 'ada', 'bot.py'))
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await expect(question()).toBeHidden()

    await playContest(page, [], 200)
    await button(question(), 'Leave it out').click()
    await expect(region(page, 'Did not play')).toContainText('was not allowed to run')
    expect(existsSync(mark)).toBe(false)

    await playContest(page, [], 200)
    await button(question(), 'Yes, run').click()
    await expect(region(page, 'Standings')).toContainText('ada')
    writeFileSync(join(folder, 'ada/bot.py'), `${program}# changed`)
    await playContest(page, [], 200)
    await button(question(), 'Cancel').click()
    await app.quit()

    page = await openArena(app)
    await page.getByRole('radio', { name: 'Contests' }).check()
    await button(page, /^A tournament of 3 bots/).click()
    await button(page, 'Run again…').click()
    await button(page, 'New seed').click()
    await expect(question()).toContainText(join('entries', '1', 'bot.py'))
  },
)
