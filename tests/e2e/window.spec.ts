import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SMALLEST_PAGE } from '../../src/shared/app/window'
import { stopBotClock } from './support/arena'
import { switchCoachesOn } from './support/coach'
import { expect, test } from './support/fixtures'
import { outOfReach, smallText } from './support/layout'
import { button, goTo, settled } from './support/moves'

const LONG_NAMES = [1, 2, 3].map((version) => `counts-every-card-and-stands-on-seventeen-v${version}.js`)

const inWindow = (app, action, input?) =>
  app.electron.browserWindow(app.page).then((window) => window.evaluate(action, input))
const pageWidth = (page) => page.evaluate(() => innerWidth)

test('keys and Settings zoom as far as there is room, and the size and the place are remembered', async ({
  app,
}) => {
  let page = await app.launch()
  await goTo(page, 'Settings')
  const heading = page.getByRole('heading', { name: 'Settings' })
  const headingPixels = () =>
    heading.evaluate((element) =>
      Math.round(parseFloat(getComputedStyle(element).fontSize) * devicePixelRatio),
    )

  for (const [key, size, pixels] of [
    ['Control+Minus', '90%', 29],
    ['Control+0', '100%', 32],
    ['Control+Equal', '110%', 35],
    ['Control+NumpadAdd', '125%', 40],
  ]) {
    await page.keyboard.press(key)
    await expect(page.getByRole('radio', { name: size })).toBeChecked()
    await expect.poll(headingPixels).toBe(pixels)
  }
  await page.keyboard.press('Control+Equal')
  await expect(page.getByRole('alert')).toHaveText('This window has room for 125% at most.')

  await page.getByRole('radio', { name: '140%' }).check()
  await expect(page.getByRole('status')).toHaveText('This window has room for 125% at most.')
  const bounds = { x: 70, y: 90, width: 1400, height: 700 }
  await inWindow(app, (window, bounds) => window.setBounds(bounds), bounds)
  await expect.poll(() => pageWidth(page)).toBe(1000)
  await expect(page.getByRole('status')).toBeHidden()
  await app.quit()

  page = await app.launch()
  await expect.poll(() => pageWidth(page)).toBe(1000)
  expect(await inWindow(app, (window) => window.getBounds())).toEqual(bounds)
})

// In Russian, whose words are the longer.
test('in the smallest window every screen is within reach and legible, and long names differ', async ({
  app,
}) => {
  test.slow()
  for (const game of ['duel', 'blackjack']) mkdirSync(join(app.folder, 'bots', game), { recursive: true })
  for (const [index, name] of LONG_NAMES.entries()) {
    writeFileSync(
      join(app.folder, 'bots/blackjack', name),
      `export const move = ({ points }) => (points < ${11 + 3 * index} ? 'hit' : 'stand')`,
    )
    writeFileSync(join(app.folder, 'bots/duel', name), 'export const move = ({ hand }) => hand[0]')
  }
  const window = { ...SMALLEST_PAGE, maximized: false }
  const page = await app.launch({ settings: { language: 'ru', welcomed: false, window } })
  await stopBotClock(app)
  expect(await pageWidth(page)).toBe(SMALLEST_PAGE.width)
  const dialog = page.getByRole('dialog')
  const choose = (name) => page.getByRole('radio', { name, exact: true }).check()

  async function check(view, ready) {
    await ready.first().waitFor()
    expect.soft([...(await smallText(page)), ...(await outOfReach(page))], view).toEqual([])
  }

  async function checkDialog(view, opener) {
    await opener.click()
    await check(view, dialog)
    await page.keyboard.press('Escape')
  }

  /** The same name in the same place must give another picture with another ending. */
  async function expectEndsShown(view) {
    const names = await page.locator('[data-end$=".js"]').all()
    expect(names.length, view).toBeGreaterThan(0)
    const endShown = (name) =>
      name.evaluate((short) => {
        const room = parseFloat(getComputedStyle(short, '::after').width)
        return short.offsetWidth === 0 || room > 2.9 * parseFloat(getComputedStyle(short).fontSize)
      })
    for (const name of names) expect.soft(await endShown(name), view).toBe(true)
    const cutAtEnd = await page
      .locator('.clipped', { hasText: /seventeen-v\d/ })
      .evaluateAll((all) =>
        all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent),
      )
    expect.soft(cutAtEnd, view).toEqual([])
  }

  await check('welcome', dialog)
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await switchCoachesOn(app)
  await check('duel set-up', button(page, 'Раздать'))
  await button(page, 'Сменить').last().click()
  await check('seats', dialog)
  await expectEndsShown('seats')
  await page.keyboard.press('Escape')
  await button(page, 'Раздать').click()
  await settled(page)
  await check('duel', page.getByTestId('advice'))
  for (const key of '0123456789te') {
    await page.keyboard.press(key)
    await settled(page)
    if (key === '4') await check('duel under way', page.getByTestId('why'))
  }
  await check('result', button(page, 'Разбор'))
  await button(page, 'Разбор').click()
  await check('story', button(page, /^Раунд 3/))
  await button(page, /^Раунд 3/).click()
  await check('review', page.getByTestId('advice'))
  await page.keyboard.press('Escape')
  await button(page, 'Сменить игроков').click()
  await button(page, 'Сменить').last().click()
  await button(page, 'Добавить игрока').click()
  await check('new player', page.getByRole('textbox'))
  await page.getByRole('textbox').fill('Нефертити')
  await page.keyboard.press('Enter')
  await check('set-up for two', page.getByRole('heading', { name: 'Нефертити' }))
  await button(page, 'Раздать').click()
  await button(page, /7$/).click()
  await check('hand-over', button(page, /Переда/))

  await goTo(page, 'Блэкджек')
  await check('blackjack set-up', button(page, 'Раздать'))
  await button(page, 'Сменить').last().click()
  await button(dialog, LONG_NAMES[0]).click()
  await check('a script seated', page.getByRole('heading', { name: LONG_NAMES[0] }))
  await expectEndsShown('set-up')
  await button(page, 'Раздать').click()
  await settled(page)
  await check('blackjack', button(page, /^(Ещё|Следующ)/))
  await expectEndsShown('table')
  await checkDialog('rules', button(page, 'Правила'))

  await goTo(page, 'Задачи')
  await check('duel puzzle', page.locator('.felt button'))
  await page.locator('.felt button').first().press('Enter')
  await settled(page)
  await check('answered puzzle', page.locator('.felt'))
  await choose('Блэкджек')
  await check('blackjack puzzle', button(page, /^Ещё/))
  await choose('Ошибки')
  await choose('Дуэль')
  await check('mistakes', page.locator('.felt li'))

  await goTo(page, 'Арена')
  await check('workshop', page.locator('.cm-line'))
  await expectEndsShown('workshop')
  await choose('Состязания')
  for (const name of LONG_NAMES) await page.getByRole('checkbox', { name }).check()
  await page.locator('[type=number], [inputmode=numeric]').first().fill('200')
  await check('line-up', button(page, /турнир/))
  await button(page, /^Сыграть турнир/).click()
  await check('tournament', page.locator('[data-focus="0 1"]'))
  await expectEndsShown('tournament')
  await page.locator('[data-focus="0 1"]').click()
  await check('match', button(page, /^‹/))
  await expectEndsShown('match')
  await button(page, /^‹/).click()
  await button(page, LONG_NAMES[0]).click()
  await check('entrant', page.locator('main table'))

  for (const [screen, ready] of [
    ['Слоты', 'aside section'],
    ['Расчёты', 'table'],
    ['Статистика', '.tab-content'],
    ['Настройки', '.fields'],
  ]) {
    await goTo(page, screen)
    await check(screen, page.locator(`main ${ready}`))
  }
  await checkDialog('keys', button(page, /^Клавиши/))
  await checkDialog('about', button(page, /^О /))
})
