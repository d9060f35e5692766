import { join } from 'node:path'
import { stateIn, winners } from '../unit/puzzles/brute-force'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { button, goTo, playCards, prompt, settled } from './support/moves'

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check()
const verdict = (page) => page.getByTestId('verdict')

async function openPuzzles(page, ...choices) {
  await goTo(page, 'Puzzles')
  for (const name of choices) await choose(page, name)
  await settled(page)
}

async function cardsOf(app, kind) {
  const { view } = (await app.call('puzzles:open', { game: 'duel', kind })).value.puzzle
  const right = winners(stateIn(view))
  return { right: right[0], wrong: view.hands[0].find((card) => !right.includes(card)) }
}

test('the daily puzzle is solved by keys across a kill, and its streak is one player’s', async ({ app }) => {
  let page = await app.launch()
  await openPuzzles(page)
  await expect(page.getByRole('log')).toContainText(/One card wins for certain\. .*Player: \d.*Thoth: \d/)
  await expectAccessible(page)
  await playCards(page, [(await cardsOf(app, 'daily')).right])

  page = await app.restart()
  await openPuzzles(page)
  await expect(prompt(page)).toContainText('Right so far')
  while (await verdict(page).isHidden()) await playCards(page, [(await cardsOf(app, 'daily')).right])
  await expect(prompt(page)).toContainText('You win by')
  await expect(page.getByTestId('streak')).toHaveText('1 day')
  await expectAccessible(page)

  await app.call('players:add', { name: 'Nefer', face: 'queen' })
  await page.reload()
  await openPuzzles(page)
  await button(page.getByRole('navigation'), /Player/).click()
  await button(page.getByRole('dialog'), /Nefer/).first().click()
  await expect(page.getByTestId('streak')).toHaveText('0 days')
  await expect(prompt(page)).toContainText('One card wins for certain')
})

test('a kill during the refutation gives no second try, and an import undoes a reset', async ({ app }) => {
  let page = await app.launch({ settings: { speed: 'slow' } })
  await openPuzzles(page, 'Rated')
  const { right, wrong } = await cardsOf(app, 'rated')
  await button(page, `Play ${wrong}`).click()
  await expect(page.getByText('That card lets the win slip')).toBeVisible()
  await expect(page.getByTestId('rating')).toHaveText('1000')

  page = await app.restart()
  await openPuzzles(page, 'Rated')
  await expect(verdict(page)).toContainText(
    new RegExp(`meets your ${wrong} .* The ${right} wins for certain`),
  )
  const rating = await page.getByTestId('rating').textContent()
  expect(Number(rating)).toBeLessThan(1000)
  await page.keyboard.press('r')
  await expect(page.getByText('only the first try counts')).toBeVisible()

  await app.answerDialogs(join(app.folder, 'export.json'))
  await goTo(page, 'Settings')
  await button(page, 'Export…').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  await app.call('stats:reset', { parts: ['duel'] })
  await openPuzzles(page)
  await expect(page.getByTestId('rating')).toHaveText('1000')
  await goTo(page, 'Settings')
  await button(page, 'Import…').click()
  await button(page, 'Replace and import').click()
  await expect(page.getByText('Imported.')).toBeVisible()
  await openPuzzles(page)
  await expect(page.getByTestId('rating')).toHaveText(rating)
})

test('a duel’s worst choice is tried again, from its review and from the list', async ({ app }) => {
  const page = await app.launch()
  const { players } = (await app.call('app:state')).value
  const seats = [
    { kind: 'person', id: players.active },
    { kind: 'bot', id: 'easy' },
  ]
  await app.call('table:start', { game: 'duel', setup: { seats, first: 0, length: null } })
  await page.reload()
  await settled(page)
  await playCards(page, [5, 0, 11, 1, 10, 2, 9, 3, 8, 4, 7, 6])
  await button(page, /^Review/).click()
  await button(page, 'Try the worst choice again').click()
  await expect(prompt(page)).toContainText('Find a better card')
  const [, earlier] = (await page.getByText('You played your').textContent()).match(/your (\d+)/)
  await playCards(page, [earlier])
  await expect(verdict(page)).toContainText(new RegExp(`Your ${earlier} costs [\\d.]+ percentage points`))

  await page.keyboard.press('n')
  const worst = button(page, /^Round \d/).first()
  await expect(worst).toContainText(`with ${earlier}`)
  await expectAccessible(page)
  await worst.press('Enter')
  await expect(page.getByText(`You played your ${earlier} here`)).toBeVisible()
})

test('blackjack’s drill and chart work in Russian, and fit the smallest window', async ({ app }) => {
  const page = await app.launch({ settings: { language: 'ru' } })
  await app.resize(832, 440)
  await goTo(page, 'Задачи')
  await expect(button(page.getByRole('navigation'), 'Настройки')).toBeInViewport({ ratio: 1 })
  await choose(page, 'Блэкджек')
  await choose(page, 'Рейтинг')
  await settled(page)
  await page.keyboard.press('s')
  await expect(verdict(page)).toContainText(/было лучше на \d,\d/)
  await expect(page.getByTestId('rating')).not.toHaveText('1000')
  await expect(page.getByTestId('rating')).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('n')
  await expect(prompt(page)).toHaveText('Ваш ход: ещё или хватит?')
  await button(page, 'Таблица').click()
  await expect(page.getByRole('dialog').getByRole('table')).toBeInViewport({ ratio: 1 })
  await expectAccessible(page)
})
