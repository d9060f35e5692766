import machine from '../../resources/machine.json' with { type: 'json' }
import { sum } from '../../src/shared/platform/collections'
import { findSpin, profileAfter } from '../unit/slots/spins'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { openLab } from './support/lab'
import { button, goTo, prompt } from './support/moves'
import { atRest, meter, spin } from './support/reels'

const FEATURE = findSpin(
  ({ chest, lines, holdAndWin, win }) =>
    chest && lines[0] && holdAndWin.prizes[0] && holdAndWin.steps.length === 4 && win >= 1000,
)
const pace = (page) => page.evaluate(() => document.documentElement.style.getPropertyValue('--pace'))

/** Notes every figure of the machine, in hundredths, each time that anything on it changes. */
function watchFigures(page) {
  return page.evaluate(() => {
    window.figures = []
    const read = (selector) =>
      [...document.querySelectorAll(`main .slot-machine ${selector}`)].flatMap(({ textContent }) =>
        (textContent.match(/[\d,]+\.\d\d/g) ?? []).map((amount) => Number(amount.replace(/\D/g, ''))),
      )
    new MutationObserver(() => {
      const [win] = read('[aria-label=Win] b')
      if (win === undefined) return
      const totals = [...read('[data-testid=total]'), ...read('[data-testid=prompt]').slice(0, 1)]
      window.figures.push({
        win,
        totals,
        parts: read('li b'),
        tips: read('.tip'),
        held: read('[data-testid=held]'),
      })
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
}

/** `lineWin` is given for a spin with Hold & Win, where the lines are no longer drawn. */
async function expectOneTruth(page, paid, lineWin = 0) {
  const figures = await page.evaluate(() => window.figures.splice(0))
  const disagree = ({ win, totals, parts, tips, held }) =>
    totals.some((total) => total !== win) ||
    sum(parts) !== win ||
    (tips.length > 0 && sum(tips) !== win) ||
    (held.length > 0 && lineWin + sum(held) !== win)
  expect(figures.filter(disagree)).toEqual([])
  const wins = figures.map(({ win }) => win)
  expect(wins).toEqual(wins.toSorted((a, b) => a - b))
  expect(wins.at(-1)).toBe(paid)
  expect(new Set(wins).size).toBeGreaterThan(5)
  expect(figures.filter(({ totals }) => totals.length > 0).length).toBeGreaterThan(1)
}

/** The machine's pieces of text that overlap another, leave the machine or are under 11 px. */
function faultyLabels(page) {
  return page.evaluate(() => {
    const machine = document.querySelector('.slot-machine')
    const frame = machine.getBoundingClientRect()
    const walker = document.createTreeWalker(machine, NodeFilter.SHOW_TEXT)
    const labels = []
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode
      if (!data.trim() || element.closest('.spoken, .filler')) continue
      const range = new Range()
      range.selectNode(walker.currentNode)
      const { left, right, top, height } = range.getBoundingClientRect()
      const size = parseFloat(getComputedStyle(element).fontSize)
      // A line's box is taller than its letters.
      labels.push({ data, left, right, size, middle: top + height / 2 })
    }
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && Math.abs(a.middle - b.middle) < 0.4 * (a.size + b.size)
    const isFaulty = (a) =>
      a.size < 11 || a.left < frame.left || a.right > frame.right || labels.some((b) => a !== b && meet(a, b))
    return labels.filter(isFaulty).map(({ data }) => data)
  })
}

test('the figures agree through a whole feature and a win of 80,000 bets, where no labels overlap', async ({
  app,
}) => {
  const base = { outer: { WILD: 1 }, middle: { WILD: 1 } }
  const pays = { ...machine.pays, WILD: 10_000 }
  app.write('lab', { draft: { ...machine, base, pays, bets: [{ bet: 1000, chestChance: 0 }] } })
  app.write('profile', profileAfter(FEATURE))
  const page = await app.launch({ settings: { speed: 'fast', turbo: true } })
  await app.resize(960, 600)
  await watchFigures(page)
  await goTo(page, 'Slots')
  await atRest(page)
  await expectOneTruth(page, FEATURE.win, sum(FEATURE.lines.map(({ win }) => win)))
  await expect(page.getByRole('list', { name: 'What the win is made of' })).toContainText('Hold & Win')
  expect(await faultyLabels(page)).toEqual([])

  await openLab(page)
  await button(page, 'Try it on the reels').click()
  await spin(page)
  await expectOneTruth(page, 8e9)
  await expect(meter(page, 'Bet')).toHaveText('1,000.00')
  expect(await faultyLabels(page)).toEqual([])
})

test('the doors wait through a held key, a dialog, another screen and another player', async ({ app }) => {
  app.write('profile', profileAfter(FEATURE))
  const page = await app.launch({ settings: { speed: 'fast' } })
  const begin = button(page, 'Begin')
  const dialog = page.getByRole('dialog')
  await goTo(page, 'Slots')
  await button(page, 'Turbo').click()
  await expect(button(page, 'Turbo')).toHaveAttribute('aria-pressed', 'true')
  expect(await pace(page)).toBe('0.2')
  await begin.waitFor()
  await expectAccessible(page)
  await button(page, 'Rules').click()
  await page.keyboard.press('x')
  await page.keyboard.press('Escape')
  await expect(begin).toBeVisible()

  await button(page, /Switch player/).click()
  await button(dialog, 'Add a player').click()
  await dialog.getByRole('textbox').fill('Bob')
  await page.keyboard.press('Enter')
  await button(dialog, 'Bob').click()
  await expect(prompt(page)).toHaveText('Choose a bet and spin')
  expect(await pace(page)).toBe('0.2')
  await goTo(page, 'Stats')
  await expect.poll(() => pace(page)).toBe('0.5')
  await button(page, /Switch player/).click()
  await button(dialog, /^Player/).click()

  // The key goes down before the reels are on screen, and repeats at the doors.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.keyboard.down('Space')
  await goTo(page, 'Slots')
  await begin.waitFor()
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Space')
  await page.keyboard.up('Space')
  await expect(begin).toBeVisible()
  await expect(meter(page, 'Balance')).toHaveText('999.00')
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0)
  await page.keyboard.press('Enter')
  await expect(prompt(page)).toContainText('You win')
  expect(app.read('profile').players[0].wallet).toMatchObject({ spins: 1, won: FEATURE.win })

  // A replay needs no press.
  await button(page, /^Replay spin/).click()
  await expect(dialog.getByTestId('prompt')).toContainText('You win')
})
