// What a player does at the reels. These take only a page, so they drive the packaged app too.
import { button } from './moves'

export const reels = (page) => page.getByRole('img', { name: /^Reels/ }).first()

/** The figure on the control panel under `Balance`, `Bet` or `Win`. */
export const meter = (page, name) => page.getByRole('group', { name, exact: true }).locator('b')

/** Waits until the spin is over, and gives Hold & Win the press that it waits for, even under a dialog. */
export async function atRest(page, timeout = 30_000) {
  const isOver = () => {
    const machine = document.querySelector('main [aria-busy]')
    const waiting = machine?.querySelector('[data-waiting=true]')
    waiting?.click()
    return machine?.ariaBusy === 'false' && !waiting
  }
  await page.waitForFunction(isOver, null, { timeout, polling: 20 })
}

export async function spin(page) {
  await atRest(page)
  await page.keyboard.press('Space')
  await atRest(page)
}

/** Starts autoplay, by the labels of its choices, and does not wait for its end. */
export async function autoplay(page, { spins = '10', lossLimit = 'None', stopOnFeature = false } = {}) {
  await button(page, 'Auto').click()
  for (const [group, name] of [
    ['Spins', spins],
    ['Loss limit', lossLimit],
  ]) {
    await page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).check()
  }
  await page.getByRole('switch', { name: 'Stop after Hold & Win' }).setChecked(stopOnFeature)
  await button(page, 'Start').click()
}
