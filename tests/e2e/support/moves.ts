// What a player does. These take only a page, so they drive the packaged app too.
import { expect } from '@playwright/test'

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' })
export const prompt = (page) => page.getByTestId('prompt')
export const result = (page) => page.getByRole('region', { name: 'Result' })

/** Waits until a table has shown all that it has to show. */
export async function settled(page) {
  await prompt(page).waitFor()
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'))
}

/** Presses a key as a person does, for a tenth of a second. */
export const tap = (page, key) => page.keyboard.press(key, { delay: 100 })

export function goTo(page, place) {
  return button(page.getByRole('navigation'), place).click()
}

export const seatAt = (page, at) => page.getByRole('group', { name: at === 0 ? 'First seat' : 'Second seat' })

/** Seats someone at set-up, by a bot's level or a person's name. */
export async function seat(page, at, name) {
  await button(seatAt(page, at), 'Change').click()
  await button(page.getByRole('dialog'), name).click()
}

/** Adds a player at set-up, who takes the second seat. */
export async function seatNewPlayer(page, name) {
  await button(seatAt(page, 1), 'Change').click()
  await button(page, 'Add a player').click()
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible()
}

/** Plays duel cards by their keys, each as soon as it may be played. */
export async function playCards(page, cards) {
  for (const card of cards) {
    const control = button(page, `Play ${card}`)
    await page.keyboard.press(await control.getAttribute('aria-keyshortcuts'))
    await settled(page)
  }
}

export const ALL_CARDS = Array.from({ length: 12 }, (_, card) => card)

/** Stands for every person at a blackjack table, until the round is over. */
export async function standOut(page) {
  const stand = button(page, /^Stand/)
  for (await settled(page); await stand.isVisible(); await settled(page)) await page.keyboard.press('s')
}
