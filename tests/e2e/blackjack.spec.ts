import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { club, stackDeck } from './support/decks'
import { expect, test } from './support/fixtures'
import { button, goTo, prompt, result, seat, seatNewPlayer, standOut } from './support/moves'

const hand = (page, name) => page.getByRole('group', { name: `Hand of ${name}` })

test('a match against a bot, with a restart in mid-hand', async ({ app }) => {
  let page = await app.launch()
  await goTo(page, 'Blackjack')
  await button(page, 'Deal').click()
  await expect(prompt(page)).toHaveText('Your turn: hit or stand?')
  page = await stackDeck(app, [...'AT5936K'].map(club))

  await expect(hand(page, 'Player')).toContainText(/ace of clubs, 5 of clubs\s*16\s*soft/)
  await expect(hand(page, 'Sobek')).toContainText(/10 of clubs, a face-down card\s*\?\s*2 cards/)
  await page.keyboard.press('h')
  await expect(hand(page, 'Player')).toContainText(/19\s*soft/)
  await expect(hand(page, 'Sobek')).toContainText('stands')

  page = await app.restart()
  await expect(hand(page, 'Player')).toContainText(/19\s*soft/)
  await page.keyboard.press('h')
  await expect(hand(page, 'Player')).toContainText(/6 of clubs\s*15\s*hard/)
  await button(page, /^Hit/).click()
  await expect(hand(page, 'Player')).toContainText(/25\s*bust/)
  await expect(prompt(page)).toHaveText('Sobek wins the round')

  for (let round = 2; round <= 5; round++) {
    await button(page, /Next round/).click()
    await standOut(page)
  }
  const winners = app.games().map(({ result }) => result.winner)
  const wins = [0, 1].map((seat) => winners.filter((winner) => winner === seat).length)
  expect(winners).toHaveLength(5)
  await expect(result(page)).toContainText(wins.join(' : '))
})

test('in hotseat a hand shows only while its player peeks, and is never announced', async ({ app }) => {
  let page = await app.launch()
  await goTo(page, 'Blackjack')
  await seatNewPlayer(page, 'Bob')
  await page.getByRole('radio', { name: '1', exact: true }).check()
  await button(page, 'Deal').click()
  await expect(prompt(page)).toHaveText('Player: hit or stand?')
  page = await stackDeck(app, [...'2T79K'].map(club))

  const everything = page.locator('body')
  await expect(prompt(page)).toHaveText('Player: hit or stand?')
  await expect(everything).not.toContainText(/7 of|9 of/)
  await page.keyboard.press('p')
  await expect(hand(page, 'Player')).toContainText(/7 of clubs\s*9\s*hard/)
  await expect(everything).not.toContainText('9 of')

  await page.keyboard.press('h')
  await expect(prompt(page)).toHaveText('Bob: hit or stand?')
  await expect(everything).not.toContainText(/7 of|9 of|king/)
  await page.keyboard.press('p')
  await expect(hand(page, 'Bob')).toContainText(/19\s*hard/)
  await expect(page.getByRole('log')).toContainText('Bob: 10 of clubs, 2 cards in all')
  await expect(page.getByRole('log')).not.toContainText(/7 of|9 of|king|total/)
  await page.keyboard.press('p')
  await expect(everything).not.toContainText('9 of')

  await standOut(page)
  await expect(result(page)).toContainText('A draw')
})

test('two bots play a match with their hands open', { tag: '@slow' }, async ({ app }) => {
  const page = await app.launch()
  await goTo(page, 'Blackjack')
  await seat(page, 0, 'Expert')
  await seat(page, 1, 'Hard')
  await button(page, 'Watch').click()
  await page.getByRole('radio', { name: '4×' }).check()
  await expect(hand(page, 'Thoth')).toContainText(/ of .*, .* of /)
  await expect(hand(page, 'Anubis')).toContainText(/ of .*, .* of /)
  await expect(result(page)).toBeVisible({ timeout: 60_000 })
})

test(
  "a user's bot takes a seat, keeps its log until the end, and starts afresh on resuming",
  { tag: '@slow' },
  async ({ app }) => {
    const folder = join(app.folder, 'bots/blackjack')
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'broken.js'), 'export function move( {')
    writeFileSync(
      join(folder, 'мой бот.js'),
      `let games = 0
     export const move = () => { if (games === 1) throw new Error('<i>oops</i>'); return 'stand' }
     export const onResult = () => console.log('heard', ++games)`,
    )
    let page = await app.launch()
    await goTo(page, 'Blackjack')
    await seat(page, 1, 'broken.js')
    await button(page, 'Deal').click()
    await expect(page.getByRole('alert')).toContainText('does not load')

    await seat(page, 1, 'мой бот.js')
    await page.getByRole('radio', { name: 'Open-ended' }).check()
    await button(page, 'Deal').click()
    await standOut(page)
    await expect(button(page, 'The bot’s log')).toBeHidden()

    // Had it kept its variables, it would throw in this round, and not in the next.
    page = await app.restart()
    for (const faults of [false, true]) {
      await button(page, /Next round/).click()
      await standOut(page)
      expect(app.games().at(-1).conceded).toEqual(faults ? { seat: 1, reason: 'fault' } : undefined)
    }
    await button(page, 'End the match').click()
    await button(page, 'The bot’s log').click()
    await expect(page.getByRole('dialog')).toContainText(/Line 2.*<i>oops<\/i>[^]*heard 1/)
  },
)
