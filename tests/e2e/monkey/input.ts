import assert from 'node:assert/strict'
import { Random } from '../../../src/main/platform/random'
import { OTHER_SCREENS } from '../../../src/shared/app/screens'
import { GAME_IDS } from '../../../src/shared/games'
import { cancelJobs } from './calls'
import { TEXTS } from './payloads'

const KEYS =
  'Space Space Space Enter Enter Escape Tab Tab Shift+Tab ArrowUp ArrowDown ArrowLeft ArrowRight Home End Backspace Delete Control+a Control+z Control+s h s p a b c ? 0 1 2 3 4 5 6 7 8 9'.split(
    ' ',
  )

/** The middle of one of the controls that the pointer can reach, apart from the navigation bar's. */
export function pointAtControl([fraction, within = 'body']) {
  const controls = 'button, input, select, label, summary, [tabindex="0"], [contenteditable], svg[role], tr'
  const points = [...document.querySelectorAll(controls)].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect()
    const point = [left + width / 2, top + height / 2]
    return !control.closest('nav') &&
      control.closest(within) &&
      control.contains(document.elementFromPoint(...point))
      ? [point]
      : []
  })
  return points[Math.floor(fraction * points.length)] ?? [0, 0]
}

/** Holds a key for a tenth of a second, and now and then until it repeats. */
export async function holdKey(page, key, random) {
  if (key.includes('+') || random.below(4) > 0) return page.keyboard.press(key, { delay: 100 })
  for (let sent = 0; sent < 4; sent++) {
    await page.keyboard.down(key)
    await page.waitForTimeout(40)
  }
  await page.keyboard.up(key)
}

/** Opens Keys or About from the menu, over any dialog that is open. */
export function openHelp(app, random) {
  return app.electron.evaluate(
    ({ Menu }, index) => Menu.getApplicationMenu().items.at(-1).submenu.items[index].click(),
    random.below(2),
  )
}

async function act(app, random) {
  const { page } = app
  const anywhere = () => [1280 * random.fraction(), 800 * random.fraction()]
  const control = () => page.evaluate(pointAtControl, [random.fraction()])
  const click = async () => page.mouse.click(...(await control()))
  const press = () => holdKey(page, random.pick(KEYS), random)
  await random.pick([
    ...Array(7).fill(click),
    ...Array(5).fill(press),
    () => openHelp(app, random),
    async () => page.mouse.dblclick(...(await control())),
    () => page.mouse.click(...anywhere()),
    () => page.mouse.move(...anywhere()).then(() => page.mouse.wheel(0, 1000 * (random.fraction() - 0.3))),
    () => page.keyboard.insertText(random.pick(TEXTS)),
    () => click().then(() => page.keyboard.insertText(random.pick(TEXTS))),
  ])()
}

/** Clicks, types and presses keys on every screen, `actions` times each, with these settings to begin with. */
export async function inputAtRandom(app, { actions, seed, settings }) {
  const random = new Random(seed, JSON.stringify(settings))
  await app.call('settings:change', settings)
  await app.page.reload()
  await app.page.getByRole('navigation').waitFor()
  for (const [index, place] of [...GAME_IDS, ...OTHER_SCREENS].entries()) {
    // The menu works whatever dialog is open.
    await app.electron.evaluate(
      ({ Menu }, index) => Menu.getApplicationMenu().items[0].submenu.items[index].click(),
      index,
    )
    await app.page.locator('main > *').first().waitFor()
    for (let action = 1; action <= actions; action++) {
      await act(app, random)
      assert.equal(app.errors.join('\n'), '', `Action ${action} at ${place} raised\n${app.errors.join('\n')}`)
    }
    await cancelJobs(app)
  }
}
