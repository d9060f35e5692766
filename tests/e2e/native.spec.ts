// What the system draws for the app: its menu and its save dialogs.
import { code, playContest, writeBot } from './support/arena'
import { expect, test } from './support/fixtures'
import { button, goTo } from './support/moves'

const MENUS = {
  en: {
    Game: ['Duel', 'Blackjack', 'Puzzles', 'Slots', 'Arena', 'Lab', 'Stats', 'Settings', '', 'Quit Parlour'],
    Edit: ['Undo', 'Redo', 'Cut', 'Copy', 'Paste', 'Select all'],
    Window: ['Minimise', 'Full screen', '', 'Larger', 'Smaller', 'Usual size'],
    Help: ['Keys', 'About Parlour'],
  },
  ru: {
    Игра: [
      'Дуэль',
      'Блэкджек',
      'Задачи',
      'Слоты',
      'Арена',
      'Расчёты',
      'Статистика',
      'Настройки',
      '',
      'Выйти из Parlour',
    ],
    Правка: ['Отменить', 'Повторить', 'Вырезать', 'Копировать', 'Вставить', 'Выделить всё'],
    Окно: ['Свернуть', 'Во весь экран', '', 'Крупнее', 'Мельче', 'Обычный размер'],
    Справка: ['Клавиши', 'О программе'],
  },
}

function menuOf(app) {
  return app.electron.evaluate(({ Menu }) =>
    Object.fromEntries(
      Menu.getApplicationMenu().items.map(({ label, submenu }) => [
        label,
        submenu.items.map((item) => item.label),
      ]),
    ),
  )
}

function choose(app, label) {
  return app.electron.evaluate(({ BrowserWindow, Menu }, label) => {
    const [window] = BrowserWindow.getAllWindows()
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find((item) => item.label === label).click({}, window, window.webContents)
  }, label)
}

for (const [language, menu] of Object.entries(MENUS)) {
  test(`every item of the menu does what it says, in ${language}`, async ({ app }) => {
    const [game, edit, window, help] = Object.values(menu)
    const page = await app.launch({ settings: { language } })
    expect(await menuOf(app)).toEqual(menu)

    for (const screen of game.slice(0, 8).reverse()) {
      await choose(app, screen)
      await expect(page.getByRole('main', { name: screen })).toBeVisible()
    }

    for (const item of help) {
      await choose(app, item)
      await expect(page.getByRole('dialog', { name: item })).toBeVisible()
      await page.keyboard.press('Escape')
      await expect(page.locator('dialog')).toHaveCount(0)
    }

    await choose(app, game[5])
    const field = page.getByRole('textbox', { name: /Name of the machine|Название/ })
    await field.fill('7')
    const [undo, redo, cut, copy, paste, selectAll] = edit
    for (const [items, value] of [
      [[selectAll, cut], ''],
      [[paste, paste], '77'],
      [[selectAll, copy, paste, paste], '7777'],
      [[undo], '77'],
      [[redo], '7777'],
    ]) {
      for (const item of items) await choose(app, item)
      await expect(field).toHaveValue(value)
    }

    const [larger, smaller, usual] = window.slice(3)
    for (const [item, zoom] of [
      [larger, 1.1],
      [usual, 1],
      [smaller, 0.9],
    ]) {
      await choose(app, item)
      await expect.poll(() => app.read('settings').zoom).toBe(zoom)
    }

    // A virtual display has no window manager to carry these out.
    await app.electron.evaluate(({ BrowserWindow }) => {
      globalThis.asked = []
      for (const method of ['minimize', 'setFullScreen']) {
        BrowserWindow.getAllWindows()[0][method] = (...args) => globalThis.asked.push([method, ...args])
      }
    })
    for (const item of window.slice(0, 2)) await choose(app, item)
    expect(await app.electron.evaluate(() => globalThis.asked)).toEqual([
      ['minimize'],
      ['setFullScreen', true],
    ])

    expect(await app.exitAfter(() => choose(app, game.at(-1)))).toEqual([0, null])
  })
}

test('the menu follows a change of language', async ({ app }) => {
  const page = await app.launch()
  await goTo(page, 'Settings')
  await page.getByRole('radio', { name: 'Русский' }).check()
  await expect.poll(() => menuOf(app)).toEqual(MENUS.ru)
})

test('every save dialog suggests a name, and filters by its ending', { tag: '@slow' }, async ({ app }) => {
  const page = await app.launch()
  await app.electron.evaluate(({ dialog }) => {
    dialog.showSaveDialog = async (_window, { defaultPath, filters }) => {
      globalThis.suggested = [
        defaultPath
          .split(/[\\/]/)
          .at(-1)
          .replace(/\d{4}-\d\d-\d\d/, 'DATE'),
        filters[0].extensions,
      ]
      return { canceled: true }
    }
  })
  async function expectName(control, name) {
    await button(page, control).click()
    await expect
      .poll(() => app.electron.evaluate(() => globalThis.suggested))
      .toEqual([name, [name.split('.').at(-1)]])
  }

  await button(page, 'Deal').click()
  await page.keyboard.press(await button(page, 'Play 4').getAttribute('aria-keyshortcuts'))
  await button(page, 'Resign').click()
  await button(page.getByRole('dialog'), 'Resign').click()
  await goTo(page, 'Stats')
  await page.getByRole('radio', { name: 'History' }).check()
  await expectName('Export as CSV', 'parlour-history-DATE.csv')
  await goTo(page, 'Settings')
  await expectName('Export…', 'parlour-DATE.json')

  await goTo(page, 'Lab')
  await page.getByRole('textbox', { name: 'Name of the machine' }).fill('Нил: 2/3?')
  await expectName('Export…', 'Нил-2-3.json')
  await expectName('Export as CSV…', 'Нил-2-3-odds.csv')

  await goTo(page, 'Arena')
  await expect(code(page)).toContainText('STAND_ON')
  await writeBot(page, "export const move = () => 'stand'")
  await expectName('Export…', 'my-bot.js')
  const expectExport = async (format, name) => {
    await button(page, 'Export…').click()
    await expectName(format, name)
  }
  await playContest(page, [], 10)
  await expectExport('CSV', 'blackjack-match.csv')
  await expectExport('JSON', 'blackjack-match.json')
  await playContest(page, ['Hard'], 10)
  await expectExport('Standings CSV', 'blackjack-standings.csv')
  await expectExport('Matches CSV', 'blackjack-matches.csv')
  await expectExport('JSON', 'blackjack-tournament.json')
})
